/** What each team in a race has done, spent and been granted, worked out from the log without the engine. */
export class Ledger {
  #teams = new Map();
  /** The skips and rerolls of the last step. */
  newSwaps = [];

  /** `skip` and `reroll` are tokens granted less tokens spent. */
  of(seat) {
    if (!this.#teams.has(seat)) this.#teams.set(seat, { done: 0, skip: 0, reroll: 0, rolledAt: 0, reached: new Set() });
    return this.#teams.get(seat);
  }

  learn(entries) {
    this.newSwaps = [];
    for (const { event, at } of entries) if (event.seat !== undefined) this.#apply(this.of(event.seat), event, at);
  }

  #apply(team, event, at) {
    const { type, what, free = false } = event;
    if (type === 'granted') {
      team.skip += event.skips;
      team.reroll += event.rerolls;
    } else if (type === 'waived') team.done = 0;
    else if (what === 'undo') {
      const { paid, ...before } = team.undo;
      Object.assign(team, before);
      if (paid) team[paid]++;
    } else if (['rolled', 'approved', 'skipped'].includes(type) || what === 'move') {
      const swap = type === 'skipped' ? 'skip' : event.reroll && 'reroll';
      const paid = !free && swap;
      team.undo = { done: team.done, rolledAt: team.rolledAt, paid };
      if (swap) this.newSwaps.push({ free, waited: at - team.rolledAt });
      if (paid) team[paid]--;
      if (type === 'rolled') team.rolledAt = at;
      if (event.owes || what === 'move') team.reached.add(event.to ?? event.outcome.position);
      const done = type === 'approved' ? team.done + (event.credit ?? 1) : 0;
      team.done = done < (event.needs ?? 1) ? done : 0;
    }
  }
}
