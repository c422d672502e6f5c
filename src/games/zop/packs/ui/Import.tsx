import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { EncodingField } from '../../../../play/importing/EncodingField.tsx';
import { bytesOf } from '../../../../play/importing/file-bytes.ts';
import { isZip } from '../../../../sheets/foreign.ts';
import { Button } from '../../../../ui/Button.tsx';
import { FileSource, useDroppedFile } from '../../../../ui/FileSource.tsx';
import { useKept } from '../../../../ui/kept.ts';
import { useProblem } from '../../../../ui/Problem.tsx';
import { replace } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { say } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';
import { forgetImport, keepImport, keptImport, type UnsavedImport } from '../store/unsaved-import.ts';
import type { Reading } from '../table/reading.ts';
import { AskForAnswers } from './AskForAnswers.tsx';
import { ImportPreview } from './ImportPreview.tsx';
import { Pointing } from './Pointing.tsx';
import { HELP, nightPath, PACKS, packPath, StepHeading } from './parts.tsx';
import { isEditable, SourceText } from './SourceText.tsx';
import { useReport } from './use-report.ts';
import { importZippedPack } from './ZippedPack.tsx';

const WORDS = {
  pasteLabel: t('Or paste questions'),
  readLabel: t('Read pasted questions'),
  hint: t('Or drop one here: a spreadsheet, a Word file, typed text, JSON, or a file from Kahoot, Moodle and others.'),
  example: t('Which is a fish?\nSeal\nCod *\nCrab'),
  pastedName: t('Pasted questions'),
};

function Progress({ name, count, onCancel }: { name: string; count: number; onCancel: () => void }): JSX.Element {
  return (
    <div class="card stack">
      <StepHeading>{t('Reading {name}', { name })}</StepHeading>
      <progress class="pack-progress" aria-label={t('Reading')} />
      <small>
        {count > 0 ? t('{count, plural, one {# question} other {# questions}} so far', { count }) : t('Opening…')}
      </small>
      <Button label={t('Cancel')} onClick={onCancel} />
    </div>
  );
}

interface EncodingProps {
  request: UnsavedImport;
  onChange: (request: UnsavedImport) => void;
}

/** A workbook and pasted text have no encoding to get wrong. */
function EncodingChoice({ request, onChange }: EncodingProps): JSX.Element | null {
  const { file, encoding } = request;
  const [wasChosen] = useState(Boolean(encoding));
  if (file.name === WORDS.pastedName || request.text !== undefined || isZip(new Uint8Array(file.bytes))) return null;
  return (
    <details class="pack-details" open={wasChosen}>
      <summary>{t('Letters look wrong?')}</summary>
      <EncodingField encoding={encoding} onChange={(chosen) => onChange({ ...request, encoding: chosen })} />
    </details>
  );
}

/** From a file or pasted text, by way of a question or of pointing if need be, to a preview and a saved pack. */
export function Import({ dropped, isForNight }: { dropped?: File; isForNight: boolean }): JSX.Element {
  const [request, setRequest] = useState<UnsavedImport>();
  const [problem, setProblem] = useProblem();
  const [pasted = '', setPasted] = useKept<string>('zop-pasted');
  /** While columns are being pointed at: the reading to go back to. */
  const [pointing, setPointing] = useState<{ reading?: Reading }>();
  const [isTyping, setTyping] = useState(false);
  const { report, isStale } = useReport(request);
  const known =
    report?.kind === 'preview' ? report.preview.ambiguity : report?.kind === 'unread' ? report.ambiguity : undefined;
  const isUnread = report?.kind === 'unread' && report.ambiguity.readings.length === 0;
  const text = request?.text ?? (isUnread ? undefined : known?.text);
  const hasSource = !pointing && isEditable(text) && report?.kind !== 'progress';

  const change = (next?: UnsavedImport) => {
    setRequest(next);
    setTyping(false);
    if (next) keepImport(next);
    else forgetImport();
  };
  const open = async (file?: File) => {
    if (file && (await importZippedPack(file, showSaved))) return;
    const bytes = file && (await bytesOf(file));
    setProblem(bytes?.ok === false ? bytes.reason : '');
    setPointing(undefined);
    change(file && bytes?.ok ? { file: { name: file.name, bytes: bytes.value } } : undefined);
  };
  useEffect(() => {
    if (dropped) open(dropped);
    else keptImport().then((kept) => setRequest((current) => current ?? kept));
  }, [dropped]);
  const isFileOver = useDroppedFile(open);
  const showSaved = (id: string) => {
    setPasted(undefined);
    forgetImport();
    say(t('Pack saved.'));
    replace(isForNight ? nightPath(id) : packPath(id));
  };

  function step(): JSX.Element {
    const source = { ...WORDS, isFileOver, pasted, onPaste: setPasted, onFile: open };
    if (!request || !report) return <FileSource problem={problem} {...source} />;
    if (report.kind === 'progress')
      return <Progress name={request.file.name} count={report.count} onCancel={() => open()} />;
    const encodingChoice = <EncodingChoice request={request} onChange={change} />;
    const startAgain = <Button label={t('Start again')} onClick={() => open()} />;
    if (hasSource && report.kind !== 'preview' && !known?.readings.length)
      return (
        <>
          <p class="card problem" role="alert">
            {report.message}
          </p>
          {startAgain}
        </>
      );
    if (report.kind === 'refusal')
      return (
        <FileSource problem={report.message} {...source}>
          {encodingChoice}
        </FileSource>
      );

    const preview = report.kind === 'preview' ? report.preview : undefined;
    const { ambiguity } = report.kind === 'preview' ? report.preview : report;
    const read = (reading?: Reading) => change({ ...request, reading });
    if (pointing) {
      const onCancel = () => {
        setPointing(undefined);
        read(pointing.reading);
      };
      const shown = { ambiguity, preview, isStale, reading: request.reading ?? ambiguity.start };
      return <Pointing {...shown} onChange={read} onDone={() => setPointing(undefined)} onCancel={onCancel} />;
    }
    const point = () => {
      setPointing({ reading: request.reading });
      read(ambiguity.start);
    };
    // Typed text whose parts are known has no columns that a person would recognise.
    const hasColumns =
      ambiguity.columns.length > 1 && !(ambiguity.isTyped && hasSource && ambiguity.columns[0]?.heading);
    const pointButton = hasColumns && (
      <Button label={preview ? t('Change columns') : t('Point at the columns')} onClick={point} />
    );
    const otherActions = (
      <>
        <div class="buttons">
          {pointButton}
          {startAgain}
        </div>
        {encodingChoice}
      </>
    );
    if (report.kind === 'preview')
      return (
        <ImportPreview
          fileName={request.file.name}
          preview={report.preview}
          isStale={isStale || isTyping}
          onSaved={showSaved}
        >
          {otherActions}
        </ImportPreview>
      );
    if (ambiguity.readings.length === 0)
      return (
        <FileSource problem={report.message} {...source}>
          {pointButton}
          {encodingChoice}
        </FileSource>
      );
    return (
      <AskForAnswers key={ambiguity} message={report.message} ambiguity={ambiguity} onRead={read}>
        {otherActions}
      </AskForAnswers>
    );
  }

  return (
    <Screen
      title={t('Import questions')}
      parent={isForNight ? '/zop/host' : PACKS}
      help={HELP}
      class={report?.kind === 'preview' || pointing || hasSource ? 'pack-wide' : ''}
    >
      {hasSource && request ? (
        <div class="pack-columns even">
          <SourceText
            key={request.file}
            text={text}
            kinds={report?.kind === 'preview' ? report.preview.kinds : undefined}
            isTyped={known?.isTyped}
            onType={() => setTyping(true)}
            onEdit={(edited) =>
              change({ file: request.file, text: edited, earlier: request.reading ?? request.earlier })
            }
          />
          <div class="stack">{step()}</div>
        </div>
      ) : (
        step()
      )}
    </Screen>
  );
}
