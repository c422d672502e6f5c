import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../words/message.ts';
import { BACK, DOTS, Icon } from './Icon.tsx';
import { longestWord } from './longest-word.ts';
import { back, route } from './route.ts';
import './widgets.css';

export interface ScreenProps {
  title: string;
  /** What the browser's tab and history call it, where the title does not tell. */
  subject?: string;
  /** Where the back arrow leads. */
  parent: string;
  /** Stands before the title, as a face does. */
  badge?: ComponentChildren;
  /** A few words, or something small, at the right of the bar. */
  note?: ComponentChildren;
  /** What stands in the band of colour, under the bar. */
  stage?: ComponentChildren;
  /** Adds a More button to the bar. */
  onMore?: () => void;
  /** The part of the manual that Help opens, as `topic` or `topic/section`. Left out, it is this part of the app's. */
  help?: string | false;
  /**
   * A screen is a column, unless it is for play, which takes the whole window. With `split`, the stage stands beside
   * the body where the window is sideways. With `staged`, the colour of the stage lies under the body too.
   */
  layout?: 'play' | 'split' | 'staged';
  class?: string;
  children: ComponentChildren;
}

/** The frame of every screen but home: a stage with a way back, the one `h1` and Help, and then the body. */
export function Screen(props: ScreenProps): JSX.Element {
  const {
    title,
    subject = title,
    parent,
    badge,
    note,
    stage,
    onMore,
    help = route.peek()[0],
    layout,
    children,
  } = props;
  const heading = useRef<HTMLHeadingElement>(null);

  useLayoutEffect(() => {
    document.title = `${subject} · ${t('Rainy Day')}`;
  }, [subject]);

  useEffect(() => {
    // The control that led here has gone. Unless the screen has chosen better, reading starts from the top.
    if (document.activeElement === document.body) heading.current?.focus();
  }, [title]);

  return (
    <main class={['screen', layout && `is-${layout}`, props.class].filter(Boolean).join(' ')}>
      <header class="stage">
        <div class="bar">
          <button type="button" class="icon-button" aria-label={t('Back')} onClick={() => back(parent)}>
            <Icon path={BACK} />
          </button>
          {badge && <span class="bar-badge">{badge}</span>}
          <h1 ref={heading} tabIndex={-1} style={longestWord(title)}>
            {title}
          </h1>
          {note && <span class="bar-note">{note}</span>}
          {help && (
            <a class="icon-button round" href={`#/help/${help}`} aria-label={t('Help')}>
              ?
            </a>
          )}
          {onMore && (
            <button
              type="button"
              class="icon-button round"
              aria-label={t('More')}
              aria-haspopup="dialog"
              onClick={onMore}
            >
              <Icon path={DOTS} />
            </button>
          )}
        </div>
        {stage}
      </header>
      <div class="screen-body">{children}</div>
    </main>
  );
}
