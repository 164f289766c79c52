/** What the database holds about every game, by id. It leaves out what merely delivering a message changes. */
export async function storedGames({ games, seats, races, submissions }) {
  const all = new Map();
  for await (const id of games.ids()) {
    const game = await games.byId(id);
    const { kind, channelId, state, options, hostId, dueAt, endedAt } = game;
    const race = kind === 'race' && {
      teams: await races.teams(id),
      members: await races.members(id),
      tasks: await races.tasks(id),
      submissions: (await submissions.ofGame(id)).map(({ messageId: _, ...submission }) => submission),
    };
    const players = await seats.all(game);
    all.set(id, structuredClone({ id, kind, channelId, state, options, hostId, dueAt, endedAt, players, ...race }));
  }
  return all;
}
