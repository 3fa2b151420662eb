// The board, and the table screen around it.

/** The table as far as it has been shown, which may be behind the game. */
interface Scene {
  counts: number[];
  books: Rank[][];
  hand: Card[];
  /** Cards in the air on their way to the hand. */
  incoming: Card[];
  /** One number for each face-down card, which fixes its place in the pond. */
  pool: number[];
  turn: number | null;
  log: LoggedEvent[];
}

/** All that the parts of the table draw from. */
interface View {
  game: Game;
  scene: Scene;
  /** Nothing is legal while a move is being sent or shown. */
  legal: Legal;
  busy: boolean;
  rank: Rank | null;
  count: number;
  advice: Advice | null;
  /** The seat that was picked before a card. */
  target?: number | null;
  task?: Task;
  /** These three are cleared before each draw, for add-ons to set in `prepare`. */
  prompt?: string;
  actions?: Action[];
  /** Moves are acted out even at the instant speed. */
  paced?: boolean;
}

/** A button beside the prompt. */
interface Action {
  look: string;
  label: string;
  /** What it shows, if not its whole label. */
  short?: string;
  picture?: Element;
  press(): unknown;
}

/** The player's own part in a move that is being acted out. */
interface Task {
  text: string;
  /** The rank that `text` may name. */
  rank?: Rank;
  /** `text` tells of cards that the others have not seen. */
  secret?: boolean;
  /** A selector for what they should tap. */
  right: string;
  pick?(rank: Rank): void;
  fish?(): void;
}

/** A moment in the acting out of an event. */
interface Cue {
  /** A seat says a line, something shows without one, or an answer or a draw is about to come. */
  moment: "say" | "show" | "answer" | "draw";
  event: GameEvent;
  seat?: number;
  line?: string;
  /** Ends when play stops waiting: on a skip, or at once if the player's clock is running. */
  signal: AbortSignal;
}

/** What a player can do at the table. */
interface Moves {
  pick(rank: Rank | null): void;
  /** Pick a card and a seat together, which asks if nothing more is needed. */
  offer?(rank: Rank | null, target?: number | null): void;
  count(count: number): void;
  ask(target: number): void;
  fish(position: number): void;
  send(route: string, fields?: object): Promise<void>;
}

/** What the coach shows: a line in the prompt, a lit seat, and a note under each seat. */
interface Advice {
  text: string;
  action: string;
  target: number | null;
  rank?: Rank | null;
  count?: number;
  /** What the Hint button says now. */
  next?: string;
  notes: Record<number, { shown: string; spoken: string }>;
}

/** A move on its way. An add-on may change it. */
interface Sending {
  route: string;
  body: Record<string, unknown>;
  optional: string[];
}

/** What an add-on works with. */
interface Table {
  context: ScreenContext;
  session: GameSession;
  view: View;
  moves: Moves;
  draw(): void;
  addOns: AddOn[];
}

/** A feature that only some tables have. The table calls whichever of these it gives. */
interface AddOn {
  /** The server's game has changed. The events are yet to be shown. */
  update?(news: GameEvent[]): void;
  /** Before each draw, to change the view. */
  prepare?(): void;
  /** After each draw. */
  draw?(): void;
  /** A move is next to be shown, at any speed, and waits for this. */
  before?(event: GameEvent): void | Promise<void>;
  /** An event is being acted out, and waits for this. */
  cue?(cue: Cue): void | Promise<void>;
  /** An event has been acted out, or skipped. */
  shown?(event: GameEvent): void;
  /** Before a move is sent, which waits for it. False calls the move off. */
  sending?(move: Sending): unknown;
  /** The player taps Home. False keeps them here. */
  mayLeave?(): Promise<boolean>;
}

/** What a game shows and says in place of the usual cards. */
interface Faces {
  /** What fills a card, which is `--w` wide and 1.4 times as tall. */
  draw(rank: Rank): Element;
  /** What fills the cover of a small book, which is `--tile` wide. */
  emblem(rank: Rank): Element;
  /** As in "Any turtles?" */
  name(rank: Rank): string;
  /** As in "You drew a turtle." */
  one(rank: Rank): string;
  /** The whole question, if the faces bring their own. */
  ask?(rank: Rank): string;
  /** The language in which the names are read aloud, if it is not the page's. */
  lang?: string;
  /** The animals on the cards, which no computer then wears. */
  animals?: string[];
  /** The game is for someone who cannot read. */
  pictures?: boolean;
}
