import bowling from 'picture:bowling';
import disk from 'picture:floppy-disk';
import fox from 'picture:fox';
import keyboard from 'picture:keyboard';
import locked from 'picture:locked';
import microphone from 'picture:microphone';
import book from 'picture:open-book';
import train from 'picture:train';
import flag from 'picture:triangular-flag';
import { type Topic, topics } from 'virtual:manual';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Picture } from '../../ui/Picture.tsx';
import { openedFrom } from '../../ui/route.ts';
import { Screen } from '../../ui/Screen.tsx';
import { t } from '../../words/message.ts';
import { placeOf } from './places.ts';
import './help.css';

const pictures = import.meta.glob<string>('../../../docs/pictures/*.webp', { eager: true, import: 'default' });

const withPictures = (html: string) =>
  html.replace(/src="\.\.\/(pictures\/.+?)"/g, (_, path) => `src="${pictures[`../../../docs/${path}`]}"`);

/** Pictures are left out of the offline copy to keep it small, and the text does not need them. */
function hidePicture({ target }: Event): void {
  if (target instanceof HTMLImageElement) target.closest('p')?.setAttribute('hidden', '');
}

function Article({ topic, anchor }: { topic: Topic; anchor: string | undefined }): JSX.Element {
  useLayoutEffect(() => {
    const heading = document.getElementById(`${topic.id}/${anchor}`);
    if (!heading) return scrollTo(0, 0);
    heading.tabIndex = -1;
    heading.focus();
    heading.scrollIntoView();
  }, [topic, anchor]);

  return (
    <article
      class="help-article"
      onErrorCapture={hidePicture}
      dangerouslySetInnerHTML={{ __html: withPictures(topic.html) }}
    />
  );
}

/** Each page's picture, by its name. A page that is not listed has a book. */
const EMBLEMS: Readonly<Record<string, string>> = {
  family: fox,
  rivals: flag,
  commuter: train,
  quizmaster: microphone,
  bowler: bowling,
  keyboard,
  owner: disk,
  administrator: locked,
};

function Contents({ current }: { current?: string }): JSX.Element {
  return (
    <nav class="help-contents" aria-label={t('Topics')}>
      {topics.map(({ id, title, summary }) => (
        <a key={id} class="card key way" href={`#/help/${id}`} aria-current={id === current ? 'page' : undefined}>
          <Picture of={EMBLEMS[id] ?? book} />
          <span class="grow">
            <b>{title}</b> <small>{summary}</small>
          </span>
        </a>
      ))}
    </nav>
  );
}

/**
 * The contents at `#/help`, and a page or one of its sections at `#/help/<name>`. Back retraces the reader's steps, so
 * that a game that opened Help is where they end up.
 */
export function Help({ path }: { path: readonly string[] }): JSX.Element {
  const { topic, anchor } = placeOf(path) ?? {};
  if (!topic) {
    return (
      <Screen title={t('Help')} parent={openedFrom() ?? '/'} help={false} class="help">
        <Contents />
      </Screen>
    );
  }
  return (
    <Screen
      key={topic.id}
      title={topic.title}
      parent={openedFrom() ?? '/help'}
      help={false}
      note={<a href="#/help">{t('All topics')}</a>}
      class="help help-topic"
    >
      <Article topic={topic} anchor={anchor} />
      <Contents current={topic.id} />
    </Screen>
  );
}
