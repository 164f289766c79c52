/** Names for what a step brought about, by which a run shows that it was not all refusals. */
export function reachedBy({ actor, outcome, confirms, undoes, restores, previewed, changes, said }, { layout }) {
  const reached = [];
  if (outcome?.refused) reached.push(`refused: ${outcome.refused}`);
  if (confirms)
    reached.push(`${outcome.refused ? 'confirmed in vain' : 'confirmed'}: ${confirms.act?.kind ?? confirms.refused}`);
  if (undoes) reached.push('undid the last change');
  const first = changes[0]?.entries[0]?.event;
  if (restores && first) reached.push(`restored: ${first.what ?? first.type}`);
  if (previewed?.effects.notices.length > 0 && first) reached.push('imported a sheet that affects someone');
  if (outcome?.renewed) reached.push('previewed a sheet again');
  for (const { kind } of said.flatMap(({ notices = [] }) => notices)) reached.push(`notice: ${kind}`);
  for (const { game, before, entries } of changes) {
    if (!before) reached.push('opened another game');
    for (const { event } of entries) {
      if (event.type === 'finished') reached.push(`${game.kind}: finisher ${game.finishers.indexOf(event.seat) + 1}`);
      if (event.type === 'corrected') reached.push(`${game.kind}: ${[event.what, event.undid].join(' ').trim()}`);
      if (event.type === 'waived' && before.players[event.seat]?.task === 'submitted') reached.push('waived a proof');
      if (event.type === 'skipped' || event.reroll)
        reached.push(`${event.free ? 'free' : 'paid'} ${event.reroll ? 'reroll' : 'skip'}`);
      if (event.type === 'granted') reached.push('granted');
      if (event.type === 'drew') reached.push(event.retired ? 'drew from a corrected pool' : 'drew');
      if (event.type === 'approved' && event.left) reached.push('did one task of several');
      if (event.type === 'approved' && event.squares) reached.push('earned squares');
      if (event.type === 'displaced')
        reached.push(`${event.play.item.kind} ${before.state.plays?.length ? 'landed later' : 'landed'}`);
      if (event.type === 'recalled' && event.reason === undefined) reached.push('an item came back');
      if (event.boost) reached.push('boosted');
      if (event.gift) reached.push('found a gift');
      if (event.claim) reached.push('earned a reward');
      if (event.blocked) reached.push('shielded');
      if (event.voids) reached.push('voided later proof');
      if (event.parts) reached.push('rolled a sum');
      if (event.type === 'ended' && event.winner !== null && layout.byPoints && game.kind === 'race')
        reached.push('won on points');
      if (event.type === 'rolled' && event.auto && game.kind === 'race') reached.push('rolled by itself');
      if (event.type === 'approved' && !actor) reached.push('approved by the clock');
      if (event.type === 'approved' && event.needs)
        reached.push(event.done < event.needs ? 'counted a proof' : 'reached a count');
      if (event.type === 'submitted' && before.players[event.seat].waiting) reached.push('several proofs waiting');
      if (event.type === 'finished' && layout.solo && game.kind === 'race') reached.push('finished a solo race');
      if (event.type !== 'ended') continue;
      reached.push(`${game.kind}: ended, ${actor ? event.how : 'by the clock'}`);
      if (game.finishers.length > 0) reached.push(`ended with a finisher: ${event.how}`);
    }
  }
  for (const announcement of said)
    if (announcement.kind === 'submission') reached.push(`proof: ${announcement.outcome.status}`);
  return reached;
}
