/** Names for what a step brought about, by which a run shows that it was not all refusals. */
export function reachedBy({ actor, outcome, confirms, undoes, changes, said }) {
  const reached = [];
  if (outcome?.refused) reached.push(`refused: ${outcome.refused}`);
  if (confirms)
    reached.push(`${outcome.refused ? 'confirmed in vain' : 'confirmed'}: ${confirms.act?.kind ?? confirms.refused}`);
  if (undoes) reached.push('undid the last change');
  for (const { game, before, entries } of changes) {
    if (!before) reached.push('opened another game');
    for (const { event } of entries) {
      if (event.type === 'finished') reached.push(`${game.kind}: finisher ${game.finishers.indexOf(event.seat) + 1}`);
      if (event.type === 'corrected') reached.push(`${game.kind}: ${[event.what, event.undid].join(' ').trim()}`);
      if (event.type === 'waived' && before.players[event.seat].task === 'submitted') reached.push('waived a proof');
      if (event.type !== 'ended') continue;
      reached.push(`${game.kind}: ended, ${actor ? event.how : 'by the clock'}`);
      if (game.finishers.length > 0) reached.push(`ended with a finisher: ${event.how}`);
    }
  }
  for (const announcement of said)
    if (announcement.kind === 'submission') reached.push(`proof: ${announcement.outcome.status}`);
  return reached;
}
