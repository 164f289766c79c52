import { onTurn, textOf } from '../support/playing.js';
import { buttonsOf, controlIn, saysNoGame, saysNotUnderWay, saysOutdated, saysPaused } from './reading.js';

export const STOP = 3;

const TASKS = `size,6\nsquare,task\n${Array.from({ length: 6 }, (_, index) => `${index + 1},Task ${index + 1}`).join('\n')}`;

/** A short run seldom sees a race on this to its end, so only some rooms have it. */
const LONG_TASKS = `size,6
square,task,count,stop,next,reward
1,Task 1,,,2 or 3,push 1
2,Task 2,2,,,shield
${STOP},Task 3,2,yes,,push 1
4,Task 4,,
5,Task 5,2,
6,Task 6,,`;

/** For a race on trust and on points: every square draws two tasks, and a proof must say which it is for. */
const POOLED_TASKS = [
  'size 9',
  ...Array.from({ length: 9 }, (_, index) => `pool all Task ${index + 1}\ndraw ${index + 1} all 2`),
].join('\n');

const BOARDS = { plain: ['Quest', TASKS], long: ['Trek', LONG_TASKS], trust: ['Draw', POOLED_TASKS] };

const ITEMS = ['item', 'item-at', 'event-item'];

/** The buttons under the private questions that come before what cannot be undone. */
const CONFIRMATIONS = ['event-end', 'event-leave', 'approve-last', 'credit-last'];

/** Presses one of these controls if the answer has it. Returns the last answer. */
async function followUp(visitor, asked, ...controls) {
  const answer = await asked;
  const id = answer.message?.onlyFor && controlIn(answer.message, ...controls);
  return id ? visitor.click(answer.message, id) : answer;
}

/** One channel's people. They mostly do what makes sense, and sometimes anything. */
export class Room {
  /** Every roll that anyone asked for, with its answer. */
  rolls = [];

  constructor(sim, server, kind, random, variety = 'plain') {
    Object.assign(this, { sim, kind, random, variety, channel: sim.addChannel({ server }) });
    this.mod = sim.visit(sim.addUser('Mod', { manages: true }), this.channel);
    this.people = Array.from({ length: kind === 'marathon' ? 60 : 3 }, (_, index) =>
      sim.visit(sim.addUser(`P${index}`), this.channel),
    );
    if (kind !== 'race') return;
    this.reviewer = sim.visit(this.mod.user, sim.addChannel({ server }));
    this.teamChannel = sim.addChannel({ server });
  }

  pick(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  /** Does one thing, perhaps several times at once. Returns how many actions that was. */
  async act() {
    const chance = this.random();
    const shown = this.channel.messages.filter(({ onlyFor, thinking }) => !onlyFor && !thinking).slice(-30);
    const board = shown.findLast(onTurn);
    const thrown = shown.findLast((message) => controlIn(message, 'pick'));
    const armed = shown.slice(-5).findLast((message) => controlIn(message, ...ITEMS));
    const mover = this.people.find(({ user }) => user.id === (board && onTurn(board))) ?? this.pick(this.people);
    let answers;
    if (this.closed) answers = [await this.open()];
    else if (chance < 0.06) answers = [await this.anything(shown)];
    else if (thrown && chance < (this.kind === 'turns' ? 0.9 : 0.2))
      answers = await this.pickMove({ ...thrown }, chance > 0.7);
    else if (armed && this.random() < (this.kind === 'turns' ? 0.7 : 0.1)) answers = await this.playItem({ ...armed });
    else if (this.variety === 'long' && chance < 0.25) answers = await this.skip();
    else if (this.variety === 'trust' && chance < 0.14) answers = await this.reject(shown);
    else if (this.variety === 'trust' && chance < 0.6) answers = await this.proveChoice();
    else if (this.kind === 'race' && this.variety !== 'trust' && chance < 0.7) answers = [await this.prove()];
    else {
      const button = board && this.random() < 0.7 ? { ...board } : undefined;
      answers = await Promise.all(Array.from({ length: chance > 0.9 ? 3 : 1 }, () => this.roll(mover, button)));
    }
    const text = answers.map(({ message }) => (message ? textOf(message) : '')).join();
    if (answers[0].interactionId && this.random() < 0.05) this.sim.interactions.deliver(answers[0].interactionId);
    this.closed = saysNotUnderWay(text);
    if (saysOutdated(text) || saysPaused(text) || (this.kind === 'turns' && !board)) {
      const { message } = await this.mod.command(saysPaused(text) ? 'snl resume' : 'snl board');
      this.closed ||= Boolean(message && (saysNoGame(textOf(message)) || controlIn(message, 'start')));
    }
    return answers.length;
  }

  async roll(visitor, board) {
    const answer = await (board ? visitor.click(board, 'Roll') : visitor.command('snl roll'));
    const button = board && buttonsOf(board).find(({ label }) => label === 'Roll').custom_id;
    this.rolls.push({
      id: answer.interactionId,
      button,
      isPrivate: Boolean(answer.message?.onlyFor),
      text: answer.message && textOf(answer.message),
    });
    return answer;
  }

  /** One of the first two moves, or both at once. */
  pickMove(board, both) {
    const picker = this.people.find(({ user }) => textOf(board).includes(`<@${user.id}>`)) ?? this.pick(this.people);
    const dice = buttonsOf(board).slice(0, 2);
    return Promise.all((both ? dice : [this.pick(dice)]).map(({ custom_id }) => picker.click(board, custom_id)));
  }

  /** An item or its target, pressed twice at once. */
  playItem(board) {
    const player = this.people.find(({ user }) => textOf(board).includes(`<@${user.id}>`)) ?? this.pick(this.people);
    const id = controlIn(board, ...ITEMS);
    return Promise.all([player.click(board, id), player.click(board, id)]);
  }

  /** Any button of any recent message, or any command that changes a game, by anyone. */
  anything(shown) {
    const [visitor, message] = [this.pick([...this.people.slice(0, 3), this.mod]), this.pick(shown)];
    const label =
      message &&
      this.pick(buttonsOf(message).filter(({ label }) => !['Replay', 'Picture', 'Story'].includes(label)))?.label;
    if (label === 'Roll') return this.roll(visitor, { ...message });
    if (label && this.random() < 0.7) return this.mostlyConfirm(visitor, visitor.click({ ...message }, label));
    if (this.kind !== 'turns' && this.random() < 0.5)
      return this.mod.command('snl-mod event undo', { reason: 'chaos' });
    const name = this.pick(['join', 'join', 'new', 'board', 'log', 'pause', 'resume', 'leave', 'stop', 'stats']);
    return this.mostlyConfirm(visitor, visitor.command(`snl ${name}`));
  }

  mostlyConfirm(visitor, asked) {
    return this.random() < 0.8 ? followUp(visitor, asked, ...CONFIRMATIONS) : asked;
  }

  /** Ends whatever is played here. */
  stop() {
    return followUp(this.mod, this.mod.command('snl stop'), 'event-end');
  }

  /** A roll, and a double click on Skip before anyone sends proof of the new task. */
  async skip() {
    const member = this.pick(this.people);
    await this.roll(member);
    const task = await member.command('snl task');
    const [seen, id] = [{ ...task.message }, controlIn(task.message, 'skip')];
    return id ? Promise.all([member.click(seen, id), member.click(seen, id)]) : [task];
  }

  async prove() {
    const proof = this.reviewer.channel.messages.findLast(
      (message) => !message.onlyFor && controlIn(message, 'approve'),
    );
    if (!proof || this.random() < 0.4) return this.pick(this.people).command('snl submit', { note: 'done' });
    const seen = { ...proof };
    const id = controlIn(seen, this.pick(['approve', 'complete'])) ?? controlIn(seen, 'approve');
    const approve = () => this.mostlyConfirm(this.reviewer, this.reviewer.click(seen, id));
    return (await Promise.all([approve(), approve()]))[0];
  }

  /** Proof that does not name its task, and two answers at once to the question which it is for. */
  async proveChoice() {
    const member = this.pick(this.people);
    const asked = await member.command('snl submit', { note: `proof ${this.random()}` });
    const id = asked.message && controlIn(asked.message, 'proof-task');
    if (!id) return [asked];
    const seen = { ...asked.message };
    return Promise.all(seen.components[0].components[0].options.map(({ value }) => member.click(seen, id, value)));
  }

  /** Rejects a proof that has counted, with its form sent twice. */
  async reject(shown) {
    const proof = shown.findLast((message) => controlIn(message, 'reject'));
    if (!proof) return this.proveChoice();
    const open = () => this.mod.click({ ...proof }, controlIn(proof, 'reject'));
    const asked = await Promise.all([open(), open()]);
    return Promise.all(asked.map((one) => (one.modal ? this.mod.submit(one.modal, { reason: 'chaos' }) : one)));
  }

  async open() {
    const { mod, people, kind } = this;
    if (kind === 'turns') {
      const choices = {
        board: this.pick(['sprint', 'sprint', 'carnival', 'crossroads']),
        rules: this.pick(['quick', 'party', 'tactics', 'power-ups', 'power-ups']),
        bump: this.pick(['off', 'off', 'start']),
        clock: this.pick(['none', '30s']),
      };
      const { message } = await people[0].command('snl new', choices);
      if (message && !message.onlyFor && this.random() < 0.2) await people[0].click(message, 'Add bot');
    } else {
      const [board, tasks] = BOARDS[this.variety];
      const onTrust = this.variety === 'trust';
      await followUp(
        mod,
        mod.command('snl-mod board import', { file: { name: `${board}.csv`, data: Buffer.from(tasks) } }),
        'draft-save',
      );
      const own =
        kind === 'race'
          ? { teams: 'Red, Blue', ...(onTrust ? { dice: '2d2' } : { review: this.reviewer.channel.id }) }
          : { cooldown: '1m', finishers: 2, ends: '2m' };
      let preview = await mod.command(`snl-mod event ${kind}`, { board, rules: 'quick', ...own });
      const switches = onTrust && preview.message && controlIn(preview.message, 'event-switch');
      if (switches) preview = await mod.click(preview.message, switches, 'byPoints');
      const { modal } = this.variety === 'long' ? await followUp(mod, preview, 'event-more') : {};
      await followUp(mod, modal ? mod.submit(modal, { skips: '1' }) : preview, 'event-create');
      if (kind === 'race') await mod.command('snl-mod event team', { team: 'Red', channel: this.teamChannel.id });
    }
    for (const person of people.slice(0, 3)) await person.command('snl join');
    return mod.command('snl start');
  }
}
