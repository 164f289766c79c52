/** What each team in a race has done, drawn, spent and been granted, worked out from the log without the engine. */
export class Ledger {
  #teams = new Map();
  /** The skips and rerolls of the last step. */
  newSwaps = [];
  /** The draws of the last step, each with the tasks that its team had drawn before. */
  newDraws = [];

  /**
   * `skip` and `reroll` are tokens granted less tokens spent. An undo brings back an earlier `state`, in which `stay`
   * names the team's present visit to a square, and `counted` has the approvals that stand.
   */
  of(seat) {
    const state = { done: 0, rolledAt: 0, stay: 0, counted: [], drawn: [] };
    if (!this.#teams.has(seat))
      this.#teams.set(seat, { state, skip: 0, reroll: 0, reached: new Set(), seen: new Set() });
    return this.#teams.get(seat);
  }

  learn(entries) {
    this.newSwaps = [];
    this.newDraws = [];
    for (const entry of entries) if (entry.event.seat !== undefined) this.#apply(this.of(entry.event.seat), entry);
  }

  #apply(team, { event, at, number }) {
    const { type, what, free = false } = event;
    const { state } = team;
    if (type === 'granted') {
      team.skip += event.skips;
      team.reroll += event.rerolls;
    } else if (type === 'waived') team.state = { ...state, done: 0 };
    else if (type === 'drew') {
      this.newDraws.push({ ...event, earlier: state.drawn });
      const drawn = [...state.drawn, ...event.tasks];
      team.state = { ...state, done: event.kept ? state.done : 0, drawn };
      // A replacement stands when an approval on the same square is taken back.
      for (const earlier of event.kept ? [team.undo?.state, ...state.counted.map(({ before }) => before)] : [])
        if (earlier?.stay === state.stay) earlier.drawn = drawn;
      for (const id of event.tasks) team.seen.add(id);
    } else if (type === 'displaced') team.undo = { state };
    else if (what === 'undo') {
      team.state = team.undo.state;
      if (team.undo.paid) team[team.undo.paid]++;
    } else if (type === 'thrown') {
      team.undo = { state };
      team.state = { ...advance(state, event, at, number), isPicking: true };
    } else if (['rolled', 'approved', 'skipped'].includes(type) || ['move', 'revoke'].includes(what)) {
      const swap = type === 'skipped' ? 'skip' : event.reroll && 'reroll';
      const paid = !free && swap;
      // A pick belongs to the step that its throw began.
      team.undo = { state: type === 'rolled' && state.isPicking ? team.undo.state : state, paid };
      if (swap) this.newSwaps.push({ free, waited: event.at - state.rolledAt });
      if (paid) team[paid]--;
      if (event.owes || what === 'move') team.reached.add(event.to ?? event.outcome.position);
      team.state = advance(state, event, event.at, number);
    }
  }
}

function advance(state, { type, what, proof, credit = 1, done = 1, needs = 1, left }, at, number) {
  if (type === 'approved') {
    const counted = [...state.counted, { proof, credit, before: state }];
    return { ...state, counted, done: done < needs || left ? state.done + credit : 0 };
  }
  if (what === 'revoke') {
    const { before } = state.counted.find((one) => one.proof === proof);
    const counted = state.counted.filter((one) => one.proof !== proof && one.before.stay <= before.stay);
    const here = counted.filter((one) => one.before.stay === before.stay);
    return { ...before, counted, done: here.reduce((sum, one) => sum + one.credit, 0) };
  }
  if (type === 'skipped') return { ...state, done: 0 };
  return { ...state, done: 0, stay: number, isPicking: false, ...(type === 'rolled' && { rolledAt: at }) };
}
