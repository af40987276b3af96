import copyText from 'copy-to-clipboard';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import type { Tree } from '../../engine/core/tree';
import { GAMES } from '../../engine/games';
import type { Link } from '../../engine/records/link';
import { downloadGame, downloadText, sharedInView, type Shared } from '../../store/games/saving';
import { markSent } from '../../store/play/actions';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { urlOf, usePageForFriends } from '../friend/sending';
import { matchTags } from '../games/describe';
import { useText } from '../text/translate';
import { useLoaded } from '../on-demand';

/** PNG pixels per SVG unit: enough to be sharp on a phone and on paper. */
const PNG_SCALE = 3;

interface Props {
  readonly label: string;
  readonly text: string;
  /** Makes the box tall enough for every line, as a diagram drawn in text needs. */
  readonly showsAll?: boolean;
  /** Renders the buttons under the text, given the function that copies it. */
  readonly children: (copy: () => void) => ReactNode;
  readonly onCopy?: () => void;
}

function Copyable({ label, text, showsAll, children, onCopy }: Props): ReactElement {
  const t = useText('games');
  const id = useId();
  const [box, setBox] = useState<HTMLTextAreaElement | null>(null);
  const [copied, setCopied] = useState<{ text: string; byHand: boolean } | null>(null);
  const lines = text.trimEnd().split('\n').length;

  async function copy(): Promise<void> {
    onCopy?.();
    const byHand = !(await copyText(text));
    if (byHand) box?.select();
    setCopied({ text, byHand });
  }

  return (
    <div className="copyable" role="group" aria-labelledby={id}>
      <h3 id={id}>{label}</h3>
      <textarea
        ref={setBox}
        readOnly
        rows={showsAll ? lines : lines > 2 ? 4 : 3}
        wrap={lines > 2 ? 'off' : undefined}
        value={text}
        aria-labelledby={id}
        onCopy={onCopy}
      />
      <div className="buttons">
        {children(() => void copy())}
        <span aria-live="polite">
          {copied?.text === text && t(copied.byHand ? 'share.copyByHand' : 'share.copied')}
        </span>
      </div>
    </div>
  );
}

function LinkToShare({ link }: { link: Link }): ReactElement {
  const t = useText('games');
  const { update } = useApp();
  const url = urlOf(link, usePageForFriends());
  const isMove = link.kind === 'game' && link.friend !== undefined;
  const hasSheet = 'share' in navigator;
  const sent = (): void => void (isMove && update(markSent(link)));
  const send = (copy: () => void): void =>
    void navigator
      .share({ url })
      .then(sent, (error: Error) => error.name !== 'AbortError' && copy());

  return (
    <Copyable label={t(isMove ? 'share.friendsLink' : 'share.link')} text={url} onCopy={sent}>
      {(copy) => (
        <>
          {hasSheet && (
            <Button className="primary" icon="send" onClick={() => send(copy)}>
              {t('share.send')}
            </Button>
          )}
          <Button className={hasSheet ? undefined : 'primary'} onClick={copy}>
            {t('share.copyLink')}
          </Button>
        </>
      )}
    </Copyable>
  );
}

/** The score sheet: as SVG to print, and as PNG for the chats and forums that take no SVG. */
function Picture({ svg }: { svg: string }): ReactElement {
  const t = useText('games');
  const app = useApp();
  const id = useId();
  const source = `data:image/svg+xml,${encodeURIComponent(svg)}`;

  async function downloadPng(): Promise<void> {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const [width, height] = [PNG_SCALE * image.width, PNG_SCALE * image.height];
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
    canvas.toBlob((png) => png && downloadText(app, png, 'png'));
  }

  return (
    <div className="copyable" role="group" aria-labelledby={id}>
      <h3 id={id}>{t('share.scorePicture')}</h3>
      <img className="score-sheet" src={source} alt={t('share.pictureAlt')} />
      <div className="buttons">
        <Button icon="download" onClick={() => void downloadPng()}>
          {t('share.png')}
        </Button>
        <Button icon="download" onClick={() => downloadText(app, svg, 'svg')}>
          {t('share.svg')}
        </Button>
      </div>
    </div>
  );
}

/** A board line is of the position in view, where the tree `inView` ends, whatever else is shared. */
function Formats({
  tree,
  tags,
  inView,
}: NonNullable<Shared['record']> & { inView?: Tree }): ReactElement {
  const t = useText('games');
  const app = useApp();
  const formats = useLoaded(GAMES[tree.setup.game].loadFormats);
  return (
    <>
      {formats?.writers.map(({ id, extension, make }) => {
        const text = make((id === 'boardLine' && inView) || tree, tags);
        if (id === 'scorePicture') return <Picture key={id} svg={text} />;
        return (
          <Copyable key={id} label={t(`share.${id}`)} text={text} showsAll={id === 'scoreSheet'}>
            {(copy) => (
              <>
                <Button onClick={copy}>{t('share.copy')}</Button>
                <Button icon="download" onClick={() => downloadText(app, text, extension)}>
                  {t('download')}
                </Button>
              </>
            )}
          </Copyable>
        );
      })}
      <h3>{t('share.file')}</h3>
      <div className="buttons">
        <Button icon="download" onClick={() => downloadGame(app)}>
          {t('share.downloadGame')}
        </Button>
      </div>
    </>
  );
}

export function Share(): ReactElement {
  const t = useText('games');
  const app = useApp();
  const [inView] = useState(() => sharedInView(app));
  const [shared, setShared] = useState(inView);
  const [showsFormats, setShowsFormats] = useState(false);
  const { part, match } = inView;
  const played = match && matchTags(t, match.players, match.date);

  return (
    <>
      {part && (
        <div className="buttons tabs">
          <Button aria-pressed={shared === inView} onClick={() => setShared(inView)}>
            {t('share.whole')}
          </Button>
          <Button aria-pressed={shared === part} onClick={() => setShared(part)}>
            {t('share.position')}
          </Button>
        </div>
      )}
      <LinkToShare link={shared.link} />
      {shared.record && (
        <Button
          className="quiet disclosure"
          icon="more"
          aria-expanded={showsFormats}
          onClick={() => setShowsFormats(!showsFormats)}
        >
          {t('share.formats')}
        </Button>
      )}
      {shared.record && showsFormats && (
        <Formats
          {...shared.record}
          tags={{ ...played, ...shared.record.tags }}
          inView={part?.record?.tree}
        />
      )}
    </>
  );
}
