// Decks of someone's own words.

type Deck = NonNullable<Game["deck"]>;
type DeckCard = Deck["cards"][number];
/** What one card shows. */
type Face = DeckCard["matches"][number];

/** A deck with the one rule that is kept and shared with it. */
interface DeckToPlay {
  deck: Deck;
  bookSize: number;
}

/** A cell of the editor's grid. An empty one has the word "" and no picture. */
interface Cell {
  word: string;
  picture: string | null;
}

interface Row {
  /** One for each column. */
  cells: Cell[];
  used: boolean;
}

/** What a column of the grid is for. */
type Role = "word" | "match" | "picture" | "unused";

/** A deck as it stands in the editor, which may not be playable yet. */
interface Draft {
  id: string;
  title: string;
  language: string;
  /** Empty if it is `language`. */
  matchLanguage: string;
  question: string;
  bookSize: number;
  /** One for each column. */
  roles: Role[];
  rows: Row[];
}

interface Saved {
  decks?: unknown;
}
