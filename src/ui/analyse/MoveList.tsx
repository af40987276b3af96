import { memo, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { startsWith } from '../../engine/core/rules';
import { makeMove, sameMove } from '../../engine/core/notation';
import {
  endNode,
  nodeAt,
  type Branch,
  type Node,
  type Path,
  type Tree,
} from '../../engine/core/tree';
import { comment, goTo } from '../../store/analyse/actions';
import type { Report } from '../../store/analyse/review';
import { analysisOf, type Analysis } from '../../store/analyse/state';
import { useApp, useAppState } from '../app-context';
import { useText } from '../text/translate';
import { GLYPHS } from './status';
import { VALUE_STYLES } from './values';
import './move-list.css';

/** The moves shown of a collapsed variation, so that a large tree still has a short list. */
const PREVIEW_PLIES = 4;
/** The columns of move-list.css. Each move keeps its column, even after a variation. */
const COLUMNS = 4;
const MAX_COMMENT_LENGTH = 2000;

interface Props {
  readonly tree: Tree;
  readonly path: Path;
  readonly report: Report | null;
}

/** Scrolls `move` into view within the list. Scrolling the page would hide the board on a phone. */
function reveal(list: HTMLElement, move: HTMLElement): void {
  const margin = move.offsetHeight;
  const lowest = move.offsetTop + 2 * margin - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), move.offsetTop - margin);
}

function Note({ text, isCurrent }: { text?: string; isCurrent?: boolean }): ReactNode {
  return text && <p className={`note aside${isCurrent ? ' current' : ''}`}>{text}</p>;
}

/** The comment on the current move. It follows the typing, so that the list need not. */
function CurrentNote(): ReactElement {
  const text = useAppState((state) => {
    const analysis = analysisOf(state);
    return analysis && nodeAt(analysis.tree, analysis.path)?.comment;
  });
  return <Note text={text} isCurrent />;
}

/** Lists the main game and the variations leading to the current move. Others are collapsed. */
export const MoveList = memo(function MoveList({ tree, path, report }: Props): ReactElement {
  const t = useText('analyse');
  const { update } = useApp();
  const list = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  const { size, game } = tree.setup;
  const current = nodeAt(tree, path);
  const end = endNode(tree);
  const tabStop = path.length > 0 ? current : tree.branches[0];

  useLayoutEffect(() => {
    const box = list.current;
    const move = box?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!box || !move) return;
    if (hadFocus.current) move.focus({ preventScroll: true });
    // The observer fires at once, and again when the engine's lines or a review shrink the list.
    const observer = new ResizeObserver(() => reveal(box, move));
    observer.observe(box);
    return () => observer.disconnect();
  }, [path]);

  function moveButton(branch: Branch, to: Path, isMain: boolean): ReactElement {
    const at = isMain ? report?.assessments[to.length - 1] : undefined;
    const glyph = at?.grade && GLYPHS[at.grade];
    const discs = at && at.cost > 0 && VALUE_STYLES[game].costLabel?.(at.cost);
    const name = makeMove(size, branch.move);
    const cost = at && (glyph || discs) && VALUE_STYLES[game].costText(t, at);
    return (
      <button
        key={to.length}
        type="button"
        className={`quiet move ${at?.grade ?? ''}`}
        aria-label={[`${to.length}. ${name}`, cost, at?.grade && t(`grade.${at.grade}`)]
          .filter(Boolean)
          .join(', ')}
        aria-current={branch === current ? 'step' : undefined}
        style={isMain ? { gridColumn: ((to.length - 1) % COLUMNS) + 1 } : undefined}
        tabIndex={branch === tabStop ? 0 : -1}
        onClick={() => update(goTo(to))}
      >
        <small>{to.length}</small>
        <span>
          {name}
          {glyph}
        </span>
        {discs && <small className="cost">{discs}</small>}
      </button>
    );
  }

  function note(node: Node, ply: number): ReactNode {
    const key = `comment ${ply}`;
    if (node === current) return <CurrentNote key={key} />;
    return node.comment && <Note key={key} text={node.comment} />;
  }

  function variation(first: Branch, before: Path): ReactElement {
    return (
      <div
        key={`${before.length} ${makeMove(size, first.move)}`}
        className="variation"
        role="group"
        aria-label={t('variation')}
      >
        {line(first, before, false)}
      </div>
    );
  }

  function line(first: Branch, before: Path, isMain: boolean): ReactNode[] {
    const isOpen =
      isMain ||
      (path.length > before.length &&
        sameMove(path[before.length], first.move) &&
        startsWith(path, before));
    const items: ReactNode[] = [];
    let [branch, others]: [Branch | undefined, readonly Branch[]] = [
      first,
      isMain ? tree.branches.slice(1) : [],
    ];
    for (let from = before; branch; [branch, ...others] = branch.branches) {
      const isCut = from.length - before.length === PREVIEW_PLIES || others.length > 0;
      if (!isOpen && isCut) return [...items, <span key="more">…</span>];
      const to = [...from, branch.move];
      items.push(moveButton(branch, to, isMain), note(branch, to.length));
      items.push(...others.map((other) => variation(other, from)));
      if (isMain && branch === end)
        return [...items, ...end.branches.map((after) => variation(after, to))];
      from = to;
    }
    return items;
  }

  return (
    <div
      ref={list}
      className="move-list box"
      role="group"
      aria-label={t('moveList')}
      onFocus={() => (hadFocus.current = true)}
      // Collapsing a variation removes its focused button. The list then takes the focus back.
      onBlur={({ target }) =>
        queueMicrotask(
          () =>
            (hadFocus.current =
              !target.isConnected || !!list.current?.contains(document.activeElement)),
        )
      }
    >
      {note(tree, 0)}
      {tree.branches.length > 0 ? (
        line(tree.branches[0], [], true)
      ) : (
        <p className="note aside">{t('moveList.empty')}</p>
      )}
    </div>
  );
});

export function CommentField({ analysis }: { analysis: Analysis }): ReactElement {
  const t = useText('analyse');
  const { update } = useApp();
  const { tree, path, last } = analysis;
  const label = last
    ? t('comment', { move: makeMove(tree.setup.size, last.move) })
    : t('comment.start');
  return (
    <textarea
      className="comment"
      rows={1}
      maxLength={MAX_COMMENT_LENGTH}
      aria-label={label}
      placeholder={label}
      value={nodeAt(tree, path)?.comment ?? ''}
      onChange={({ target }) => update(comment(target.value))}
    />
  );
}
