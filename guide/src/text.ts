export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A phrase in every language, so that a missing translation does not compile. */
export type Text = Readonly<Record<Language, string>>;

/** Picks the reader's language. */
export type Say = (text: Text) => string;

export function t(en: string, ru: string): Text {
  return { en, ru };
}

/** A number for reading: rounded, with no trailing zeros and a true minus sign. */
export function rounded(value: number, digits = 2): string {
  return String(Number(value.toFixed(digits))).replace("-", "−");
}

export function coordinates(point: { x: number; y: number }, digits = 1): string {
  return `(${rounded(point.x, digits)}, ${rounded(point.y, digits)})`;
}

/** An error that the reader can act on. */
export class Fault extends Error {
  readonly text: Text;

  constructor(text: Text) {
    super(text.en);
    this.text = text;
  }
}

export function explain(error: unknown): Text {
  return error instanceof Fault ? error.text : t(String(error), String(error));
}
