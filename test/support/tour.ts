import { DAY, HOUR, MINUTE } from '../../src/app/time.js';
import { controlsOf, PICTURE, press } from './events.js';

// Plays each kind of game by the ids of its controls, in any language, and opens all that it leads to on the way.
// Whatever the tour types is Cyrillic or Devanagari, but for the words of a board file.

const NAMES = ['Аня', 'Боря', 'Вера', 'Гоша'];
const QUEST = 'Квест';

const TASKS = `खाना,कार्य,विवरण,गिनती,पड़ाव,कहाँ जाएँ\n${[1, 2, 3, 4, 5, 6, 7, 8]
  .map((square) => `${square},Дело ${square},Сделай,2,${square === 4 ? 'हाँ' : ''},${square === 2 ? 3 : ''}`)
  .join('\n')}`;

const EVERY_KIND = `name Поле
size 30
ladder 3 15
snake 17 5
teleport 8 20
freeze 6 1
stop 25`;

/** The tour presses these when it means to, since they move a game on or end it. */
const DECISIVE = [
  ...['start', 'roll', 'pick', 'leave', 'join', 'preset', 'rematch', 'new-instead', 'roll-for', 'drop', 'autoplay'],
  ...['event-create', 'event-end', 'event-leave', 'event-roll', 'event-board', 'event-switch', 'event-rules'],
  ...[
    'panel-do',
    'panel-form',
    'panel-correct',
    'team-confirm',
    'team-form',
    'member-form',
    'swap-anyway',
    'approve',
    'approve-last',
    'credit-last',
    'reopen',
    'complete',
  ],
  ...['credit', 'reject', 'skip', 'reroll', 'draft-save', 'daily-pick', 'forget', 'bot', 'bot-strong', 'bot-remove'],
];

/** A server in that locale, whose members all speak it too. */
export function startTour(rig, locale) {
  rig.server.locale = locale;
  const [ana, ben, cy, mo] = NAMES.map((name, index) => rig.member(name, { locale, manages: index === 3 }));
  const opened = new Set();

  /** By Discord's numbers for a member, a channel and a file. */
  const answerTo = ({ type }) =>
    ({ 5: cy.user.id, 8: rig.channel.id, 19: { name: 'Лист.csv', data: Buffer.from(TASKS) } })[type] ?? '1';

  /** Presses each control that has not been pressed yet, and so on in its answer. Returns the first message. */
  async function explore(visitor, asked) {
    const { message, modal } = await asked;
    await rig.bot.catchUp();
    const first = message && structuredClone(message);
    if (modal && !DECISIVE.includes(modal.custom_id.split(':')[0])) {
      const needed = modal.components.filter(({ component }) => component.required !== false && !component.value);
      const values = Object.fromEntries(needed.map(({ component }) => [component.custom_id, answerTo(component)]));
      await explore(visitor, visitor.submit(modal, values));
    }
    for (const part of first?.components.flatMap((row) => row.components) ?? []) {
      const [name] = part.custom_id.split(':');
      const key = name.startsWith('panel-') ? part.custom_id : name;
      if (part.disabled || opened.has(key) || DECISIVE.includes(name)) continue;
      opened.add(key);
      const choice = part.max_values ? [cy.user.id] : part.options?.[0].value;
      await explore(visitor, visitor.click(first, part.custom_id, choice));
    }
    return first;
  }
  const does = (visitor, name, options) => explore(visitor, visitor.command(name, options));
  const presses = (visitor, message, control, choice) => explore(visitor, press(visitor, message, control, choice));
  const isOver = async () => (await rig.game()).state.phase === 'over';

  async function saveBoard(name, text) {
    const preview = await mo.command('snl-mod board import', { file: { name, data: Buffer.from(text) } });
    await presses(mo, preview.message, 'draft-save');
  }

  async function lookAround() {
    opened.clear();
    for (const name of ['board', 'log', 'odds', 'standings', 'task', 'stats', 'top', 'history', 'verify'])
      await does(ana, `snl ${name}`);
    await does(ana, 'snl board', { text: true });
  }

  async function turns(choices) {
    await saveBoard('Поле.txt', EVERY_KIND);
    const lobby = await does(ana, 'snl new', { board: 'Поле', ...choices });
    for (const visitor of [ben, ben, cy]) await does(visitor, 'snl join');
    for (const control of ['bot', 'bot-strong']) if (controlsOf(lobby)[control]) await presses(ana, lobby, control);
    for (const name of ['new', 'roll', 'start', 'start']) await does(ana, `snl ${name}`);
    for (const wait of [MINUTE, MINUTE, 15 * MINUTE]) await rig.pass(wait);
    for (const name of ['new', 'pause', 'roll', 'resume']) await does(ana, `snl ${name}`);
    await does(ana, 'snl kick', { member: cy.user.id });
    await lookAround();
    while (!(await isOver())) {
      for (const visitor of [ana, ben]) {
        const { message } = await visitor.command('snl roll');
        if (controlsOf(message).pick) await press(visitor, message, 'pick');
      }
    }
    await rig.bot.catchUp();
    await lookAround();
    await presses(
      ben,
      rig.channel.messages.findLast((message) => controlsOf(message).rematch && !message.onlyFor),
      'rematch',
    );
    for (const name of ['leave', 'stop', 'help']) await does(ben, `snl ${name}`);
    await presses(ana, await does(ana, 'snl forget'), 'forget');
    await does(ben, 'snl log');
  }

  async function daily() {
    await does(mo, 'snl-mod settings', { daily: rig.channel.id });
    let message = await does(ana, 'snl daily');
    while (controlsOf(message)['daily-pick']) message = await presses(ana, message, 'daily-pick');
    await rig.pass(DAY);
    opened.clear();
    await explore(ana, { message });
  }

  async function boards() {
    await saveBoard('Поле.txt', EVERY_KIND);
    for (const text of ['ladder 14 4\nsnake 5 200\nчто это', '{ "size": ', 'size: [\n - ]]', TASKS, '1,2,3\n"4'])
      await does(mo, 'snl-mod board import', { file: { name: 'Файл.txt', data: Buffer.from(text) } });
    for (const name of ['show', 'export', 'edit', 'delete', 'delete'])
      await does(mo, `snl-mod board ${name}`, { board: 'Поле' });
    for (const name of ['create', 'template', 'list']) await does(mo, `snl-mod board ${name}`);
    for (const turns of [10, 1]) await does(mo, 'snl-mod board generate', { size: 30, turns, seed: '7' });
    await does(mo, 'snl-mod settings', { board: 'Classic', clock: '90m', rules: 'party' });
  }

  async function runEvent(kind, choices, takeTurn) {
    const plan = await mo.command(`snl-mod event ${kind}`, { ends: '9d', ...choices });
    await explore(mo, plan);
    const lobby = await presses(mo, plan.message, 'event-create');
    for (const visitor of [ana, ben]) await does(visitor, 'snl join');
    await does(mo, 'snl-mod event panel');
    await presses(mo, lobby, 'start');
    await takeTurn(ben);
    await lookAround();
    const whom = choices.teams ? { team: 'Синие' } : { member: ben.user.id };
    const reason = 'Так надо';
    await does(mo, 'snl-mod event move', { square: 3, reason, ...whom });
    await does(mo, 'snl-mod event grant', { skips: 1, reason, ...whom });
    await does(mo, 'snl-mod event undo', { reason });
    for (const name of ['panel', 'pause', 'pause', 'resume', 'standings', 'export', 'end'])
      await does(mo, `snl-mod event ${name}`);
    await does(ben, 'snl leave');
    while (!(await isOver())) await takeTurn(ana);
    await lookAround();
  }

  async function marathon() {
    await saveBoard('Поле.txt', EVERY_KIND);
    await runEvent('marathon', { board: 'Поле', cooldown: '6h' }, async (visitor) => {
      for (const _ of [1, 2]) await does(visitor, 'snl roll');
      await rig.pass(6 * HOUR);
    });
  }

  async function race(teams) {
    await saveBoard(`${QUEST}.csv`, TASKS);
    const review = rig.sim.addChannel({ server: rig.server });
    const reviewer = rig.sim.visit(mo.user, review);
    async function submit(visitor) {
      await does(visitor, 'snl submit', { note: 'Готово', picture: { ...PICTURE, name: 'снимок.png' } });
      return review.messages.at(-1);
    }
    await runEvent('race', { board: QUEST, teams, review: review.id, rerolls: 1 }, async (visitor) => {
      for (const _ of [1, 2]) await does(visitor, 'snl roll');
      const { modal } = await press(reviewer, await submit(visitor), 'reject');
      await explore(reviewer, reviewer.submit(modal, { reason: 'Мутно' }));
      await presses(reviewer, await submit(visitor), 'approve');
      const last = await submit(visitor);
      await does(mo, 'snl-mod event queue');
      const answer = await presses(reviewer, last, 'approve');
      for (const last of ['approve-last', 'credit-last'])
        if (controlsOf(answer)[last]) await presses(reviewer, answer, last);
      const corrected = { name: 'Лист.csv', data: Buffer.from(TASKS.replace('Дело 7', 'Труд')) };
      await does(mo, 'snl-mod event sheet', { file: corrected });
    });
  }

  return {
    'a game in turns': () => turns({}),
    'tactics in pictures, on a clock': () =>
      turns({ rules: 'tactics', style: 'picture', clock: '10m', bump: 'start', dice: 'lucky' }),
    'a game in words': () => turns({ rules: 'party', style: 'text', enter: 'six' }),
    'the daily': daily,
    'designing boards': boards,
    'a marathon': marathon,
    'a team race': () => race('Красные, Синие'),
    'a solo race': () => race(undefined),
  };
}

export const TOURS = [
  ...['a game in turns', 'tactics in pictures, on a clock', 'a game in words', 'the daily', 'designing boards'],
  ...['a marathon', 'a team race', 'a solo race'],
];
