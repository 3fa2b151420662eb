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
}

/** What a player can do at the table. */
interface Moves {
  pick(rank: Rank | null): void;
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
  stay: Stay;
  visit: Visit;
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
  /** An event has been acted out, or skipped. */
  shown?(event: GameEvent): void;
  /** Before a move is sent, which waits for it. */
  sending?(move: Sending): void | Promise<void>;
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
  /** The language in which the names are read aloud, if it is not the page's. */
  lang?: string;
  /** The animals on the cards, which no computer then wears. */
  animals?: string[];
  /** The game is for someone who cannot read. */
  pictures?: boolean;
}
