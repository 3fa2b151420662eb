// The one owner of the table's state: an action goes in, and the next state comes out.
import { checkChoice, offerCard, pickCard, startMove, tapCard, tapSeat } from "./choosing.js";
import { isActed, land, lift, sceneAfter, settle } from "./scene.js";
import { hasMove, NO_CHOICE, viewOf } from "./table-view.js";
import { awaitedSeat, withFriends } from "./variants.js";

/**
 * @param {Game} game
 * @param {GameEvent[]} shown the events that this device has shown before
 * @returns {TableState}
 */
export function initialState(game, shown) {
  return {
    game,
    scene: sceneAfter(game, shown),
    backlog: [],
    speech: [],
    choice: NO_CHOICE,
    outgoing: null,
    automaticAt: 0,
    task: null,
    hints: null,
    openSeat: null,
  };
}

/**
 * @param {TableState} state
 * @param {TableAction} action
 * @returns {TableState}
 */
export function reduce(state, action) {
  return makeObviousMove(checkChoice(checkTask(apply(state, action))));
}

/**
 * @param {TableState} state
 * @param {TableAction} action
 * @returns {TableState}
 */
function apply(state, action) {
  switch (action.type) {
    case "cardTapped":
      return tapCard(state, action.card);
    case "cardDragged":
      return pickCard(state, action.card);
    case "cardDropped":
      return offerCard(state, action.card, action.seat);
    case "seatTapped":
      return tapSeat(state, action.seat);
    case "poolTapped":
      if (!viewOf(state).legal.fish) return state;
      return startMove(state, "fish", { position: action.position });
    case "choiceCleared":
      return { ...state, choice: NO_CHOICE };
    case "countChosen":
      if (action.count > viewOf(state).mostCount) return state;
      return { ...state, choice: { ...state.choice, count: action.count } };
    case "moveChosen":
      return startMove(state, action.action, action.fields);
    case "moveEnded":
      return { ...state, outgoing: null };
    case "gameArrived":
      return takeGame(state, action.game, action.events);
    case "spoke":
      return speak(state, action.kind);
    case "cardsLifted":
      return { ...state, scene: lift(state.scene, state.backlog[0], state.game.you) };
    case "eventShown":
      return finishEvent(state);
    case "taskBegan":
      return beginTask(state, action.kind, false);
    case "taskMissed":
      if (!state.task) return state;
      return { ...state, task: { ...state.task, mistakes: [...state.task.mistakes, action.rank] } };
    case "taskEnded":
      return { ...state, task: null };
    case "hintArrived":
      return takeHints(state, action.version, action.hints);
    case "seatOpened":
      return openSeat(state, action.game, action.showHand);
    case "seatClosed":
      return { ...state, openSeat: null, hints: null };
  }
}

/**
 * @param {TableState} state
 * @param {Game} game
 * @param {GameEvent[]} events
 * @returns {TableState}
 */
function takeGame(state, game, events) {
  const backlog = [...state.backlog, ...events];
  const seat = state.openSeat?.seat;
  const staysOpen =
    seat !== undefined &&
    seat === awaitedSeat(game) &&
    !game.players[seat].away &&
    !events.some(isActed);
  return {
    ...state,
    game,
    backlog,
    scene: backlog.length ? state.scene : settle(state.scene, game),
    hints: game.version === state.game.version ? state.hints : null,
    // The next question may come in the same news as the answer to this one.
    task: state.task?.awaited && events.some(isActed) ? null : state.task,
    openSeat: staysOpen ? state.openSeat : null,
  };
}

/**
 * Someone says their line in the event that is being shown.
 * @param {TableState} state
 * @param {Speech["kind"]} kind
 * @returns {TableState}
 */
function speak(state, kind) {
  const { scene, backlog } = state;
  const [event] = backlog;
  if (kind === "cheer") {
    return "seat" in event ? { ...state, speech: [{ kind, seat: event.seat, event }] } : state;
  }
  if (kind === "question") {
    const question = event.type === "ask" || event.type === "question" ? event : null;
    return { ...state, speech: [], scene: { ...scene, question } };
  }
  if (event.type !== "ask") return state;
  /** @type {Speech[]} */
  const speech = [
    { kind: "question", seat: event.seat, question: scene.question ?? event },
    { kind, seat: event.target, ask: event, dry: !scene.pool.length },
  ];
  return { ...state, speech, scene: { ...scene, question: null } };
}

/**
 * @param {TableState} state
 * @returns {TableState}
 */
function finishEvent(state) {
  const [event, ...backlog] = state.backlog;
  const scene = land(state.scene, event);
  // "Go fish!" stays up while the card is drawn.
  const drawFollows = event.type === "ask" && backlog[0]?.type === "fish";
  return {
    ...state,
    backlog,
    scene: backlog.length ? scene : settle(scene, state.game),
    speech: drawFollows ? state.speech : [],
  };
}

/**
 * @param {TableState} state
 * @param {Task["kind"]} kind
 * @param {boolean} awaited
 * @returns {TableState}
 */
function beginTask(state, kind, awaited) {
  // A card that was picked ahead would look like the answer.
  return { ...state, task: { kind, awaited, mistakes: [] }, choice: NO_CHOICE };
}

/**
 * An answer that the server waits for is the player's task, from when the question has been shown.
 * @param {TableState} state
 * @returns {TableState}
 */
function checkTask(state) {
  const { game, openSeat, backlog, task } = state;
  if ((openSeat ?? game).legal.answer) {
    return task || backlog.some(isActed) ? state : beginTask(state, "answer", true);
  }
  return task?.awaited ? { ...state, task: null } : state;
}

/**
 * A hint to ask picks its card and number. One for an earlier move is dropped.
 * @param {TableState} state
 * @param {number} version
 * @param {Hints} hints
 * @returns {TableState}
 */
function takeHints(state, version, hints) {
  const { game, scene, legal } = viewOf(state);
  if (version !== game.version || !hasMove(legal)) return state;
  const { move } = hints.expert ?? hints.plain;
  const ask = move.action === "ask" ? move : null;
  const card = scene.hand.find(({ rank }) => rank === ask?.rank) ?? null;
  return { ...state, hints, choice: { card, target: null, count: ask?.count ?? 1 } };
}

/**
 * If the table has moved on since this view was fetched, it may be someone else's turn.
 * @param {TableState} state
 * @param {Game} own the game as the seat sees it
 * @param {boolean} showHand
 * @returns {TableState}
 */
function openSeat(state, own, showHand) {
  if (own.you === null || own.version !== state.game.version) return state;
  const hand = showHand ? own.hand : null;
  return { ...state, openSeat: { seat: own.you, legal: own.legal, hand } };
}

/**
 * With nobody else at the table, coming back and ending an empty turn need no tap.
 * @param {TableState} state
 * @returns {TableState}
 */
function makeObviousMove(state) {
  const { game, backlog, outgoing, automaticAt } = state;
  if (backlog.length || outgoing || automaticAt >= game.version) return state;
  if (game.status !== "playing" || game.you === null || withFriends(game)) return state;
  const tried = { ...state, automaticAt: game.version };
  if (game.players[game.you].away) return startMove(tried, "resume");
  return game.legal.end_turn && !game.legal.lay.length ? startMove(tried, "end-turn") : state;
}
