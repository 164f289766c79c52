import { render } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { LiveView, PublicBoard, PublicPlayer } from '../../app/model.js';
import { LEADERS } from '../../app/watch/sizes.js';
import { say } from '../../views/language.js';
import { getBoardName, getEventName } from '../../views/titles.js';
import { loadLanguage } from '../language.js';
import { useLatest } from '../use-latest.js';
import { Board } from './board.js';
import { DiceCheck, OddsNote, useOdds } from './checks.js';
import { findLatestSquare, listRollEnds, toPastView, useLog, useReplay } from './log.js';
import { nameHolder, Search, Standings } from './players.js';
import { type Live, load, useLive } from './server.js';
import { SquarePanel } from './square.js';
import { Countdown, Moves, Slider } from './timeline.js';
import './watch.css';

// A game's page. With `?overlay` it is only the board and the standings, on a transparent background.

const isOverlay = new URLSearchParams(location.search).has('overlay');
/** A longer log is fetched only for the slider, or when someone asks for the check. */
const MAX_EVENTS_UNASKED = 2000;
const OVERLAY_PLACES = 6;

function Page() {
  const live = useLive();
  const { view, status } = live;
  const { result: board } = useLatest(() => view && load<PublicBoard>('board'), [view?.boardVersion]);
  if (view && board) return <Game {...live} view={view} board={board} />;
  return isOverlay ? null : (
    <p class="closed" role="status">
      {say(status === 'gone' ? 'watch-gone' : 'watch-loading')}
    </p>
  );
}

function describeState({ phase, winner, players, holders }: LiveView): string | undefined {
  if (winner !== null)
    return say('result-wins', {
      name: nameHolder(players.find(({ seat }) => seat === winner)?.holder ?? holders[winner]),
    });
  return phase === 'playing' ? undefined : say(`watch-${phase}`);
}

function Game({ view: latest, board, status, clockOffset }: Live & { view: LiveView; board: PublicBoard }) {
  const { setup } = board;
  const [roll, setRoll] = useState<number>();
  const [selected, select] = useState<number>();
  const [followed, follow] = useState<PublicPlayer>();
  const [wasAsked, setAsked] = useState(false);

  const isUseful = (setup.mode.kind === 'turns' || latest.phase === 'over') && latest.events <= MAX_EVENTS_UNASKED;
  const needsLog = !isOverlay && (wasAsked || isUseful);
  const log = useLog(latest, needsLog);
  const isPast = roll !== undefined;
  const { namesVersion } = latest;
  useEffect(() => follow(undefined), [namesVersion]);
  // Only the leaders come with each view, so someone who was searched for is followed through the log.
  const followedSquare = followed && findLatestSquare(latest.recent, followed.seat);
  useEffect(
    () => follow((player) => player && { ...player, position: followedSquare ?? player.position }),
    [followedSquare],
  );
  const { result: names } = useLatest(() => (isPast ? load<string[]>('names') : undefined), [isPast, namesVersion]);
  const rollEnds = useMemo(() => log && listRollEnds(log.events), [log]);
  const replay = useReplay(setup);
  const count = isPast ? rollEnds?.[roll] : setup.mode.kind === 'turns' ? log?.events.length : undefined;
  const game = useMemo(() => (log && count !== undefined ? replay(log.events, count) : undefined), [count, setup]);
  const past = useMemo(
    () => isPast && game && log && names && toPastView(latest, game, log.events, names),
    [isPast, game, names],
  );
  const view = past || latest;
  const odds = useOdds(game);

  const title = latest.title === undefined ? getBoardName(setup.board.name) : getEventName(latest.title);
  document.title = title;
  const pick = (player: PublicPlayer) => {
    follow(player);
    select(player.position);
  };
  const heading = (
    <header>
      <h1>{title}</h1>
      <p role="status">{status === 'live' ? describeState(view) : say('watch-reconnecting')}</p>
      {latest.deadline && <Countdown deadline={latest.deadline} clockOffset={clockOffset} />}
    </header>
  );
  const boardView = (
    <Board {...{ board, view, selected, isOverlay }} followed={past ? undefined : followed} onSelect={select} />
  );
  if (isOverlay)
    return (
      <main>
        {boardView}
        <div class="side">
          {heading}
          <Standings setup={setup} view={view} players={view.players.slice(0, OVERLAY_PLACES)} />
        </div>
      </main>
    );
  return (
    <>
      {heading}
      <main>
        <div class="stage">
          {boardView}
          <Slider
            rolls={latest.rolls}
            roll={roll}
            isReady={Boolean(past)}
            onChange={(next) => {
              setAsked(true);
              setRoll(next);
            }}
          />
        </div>
        <div class="side">
          {selected !== undefined && (
            <SquarePanel
              key={`${selected} ${namesVersion}`}
              square={selected}
              board={board}
              view={past ? undefined : latest}
              onClose={() => select(undefined)}
            />
          )}
          <section>
            <h2>
              {say('play-standings')} {view.crowds && <small>{say('watch-players', { players: view.seats })}</small>}
            </h2>
            {latest.seats > LEADERS && !past && <Search key={namesVersion} setup={setup} view={latest} onPick={pick} />}
            <Standings {...{ setup, view, odds }} onPick={past ? undefined : pick} />
            {odds && <OddsNote odds={odds} />}
          </section>
          <section>
            <h2>{say('watch-moves')}</h2>
            <Moves setup={setup} view={view} />
          </section>
          <DiceCheck setup={setup} seal={latest.seal} log={log} onAsk={needsLog ? undefined : () => setAsked(true)} />
          <a href="?overlay">{say('watch-overlay')}</a>
        </div>
      </main>
    </>
  );
}

document.documentElement.classList.toggle('overlay', isOverlay);
await loadLanguage();
render(<Page />, document.body);
