// Decks of someone's own words.

type Deck = NonNullable<Game["deck"]>;
type DeckCard = Deck["cards"][number];

/** One way to read a list: "lines", "all", or the number of a column. */
interface Reading {
  name: string;
  cards: DeckCard[];
}

/** A deck as it stands in the editor, which may not be playable yet. */
interface Draft {
  id: string;
  title: string;
  language: string;
  question: string;
  text: string;
  /** The name of the chosen reading, or empty for the likeliest. */
  reading: string;
  bookSize: number;
}

interface Saved {
  decks?: unknown;
}
