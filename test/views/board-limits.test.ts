import fc from 'fast-check';
import { test } from 'vitest';
import { analyze } from '../../src/analysis/analyze.js';
import { NO_GAMES } from '../../src/app/history/tally.js';
import { BOARDS } from '../../src/boards/builtin.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { renderColumnQuestion } from '../../src/views/boards/columns.js';
import { renderBoardForm, renderDraft } from '../../src/views/boards/design.js';
import { renderBoardList, renderSavedBoard } from '../../src/views/boards/saved.js';
import { listLanguages } from '../../src/views/catalogues.js';
import { renderStats } from '../../src/views/history/stats.js';
import { withLanguage } from '../../src/views/language.js';
import { renderHelp } from '../../src/views/play/help.js';
import { renderSettings } from '../../src/views/server/settings.js';
import { expectWithinLimits, hostileText, LONG_ID, widestReading } from '../support/limits.js';

const course = { board: BOARDS.carnival, rules: PRESETS.party, die: DICE.standard };
const analysis = analyze(course, 12);
const numbered = (length, make) => Array.from({ length }, (_, index) => make(index + 1));

/** The longest of what is said about boards, settings and a member, with `text` wherever someone could type. */
function messagesWith(text) {
  const name = text.slice(0, 40).toWellFormed();
  const draft = { draftId: LONG_ID, editable: true, ...widestReading(text) };
  const preview = {
    ...draft,
    course: { ...course, board: { ...course.board, name } },
    analysis,
    theme: 'light',
    replaces: [name, name],
    newer: [name, name],
    full: true,
  };
  const tasks = Object.fromEntries(numbered(40, (square) => [2 * square, { title: text, count: 1_000_000 }]));
  const problems = numbered(200, (line) => ({ cause: 'unknown-kind', line, text }));
  const ids = numbered(40, () => LONG_ID);
  const settings = { board: name, clock: 90_061_000, language: 'id', thread: true, channels: ids, starterRoles: ids };
  const faults = numbered(20, () => ({ cause: 'trapped-by-rules', trapped: numbered(99, (n) => 2 * n), blame: [] }));
  const leap = { from: 999, to: 998 };
  const tally = { ...NO_GAMES, games: 1e6, wins: 1e6, detailedGames: 1, bestClimb: leap, worstFall: leap, fastest: 9 };
  const link = `https://example.test/${'x'.repeat(180)}`;
  return [
    renderDraft({ ...preview, tasks: {} }),
    renderDraft({ ...preview, tasks }),
    renderDraft({ ...draft, problems, playableUnder: 'cascade' }),
    ...['0', 'more'].map((choice) => renderColumnQuestion(LONG_ID, draft.columns, choice)),
    renderBoardForm({ ...draft, text: 'size: 9', name }),
    renderSavedBoard({ name, replaced: [{ name, format: 'text', text: 'size: 9' }], isDefault: true, hasTasks: true }),
    renderBoardList({ items: numbered(20, () => ({ name, size: 1000, isDefault: true })), page: 2, pages: 6 }),
    renderSettings(
      {
        settings: { ...settings, moderatorRole: LONG_ID, dailyChannel: LONG_ID },
        unplayable: { board: name, rules: 'cascade', faults },
        kept: { channel: LONG_ID, starter: LONG_ID },
      },
      true,
    ),
    renderStats({
      name,
      ranked: { ...tally, faces: [9, 9, 9, 9, 9, 9] },
      casual: tally,
      rivals: numbered(30, () => ({ name, games: 1e6, wins: 1e6, losses: 1e6 })),
      community: { events: 1e6, proofs: 1e6 },
    }),
    renderHelp({ privacy: link, terms: link, support: link }),
  ];
}

test.each(listLanguages())(
  'in %s, nothing typed makes a message about boards or settings break a limit',
  (language) => {
    const fits = (text) => withLanguage(language, () => messagesWith(text).forEach(expectWithinLimits));
    fc.assert(fc.property(hostileText(100), fits), { numRuns: 12, examples: [['*'.repeat(100)]] });
  },
);
