/** Languages. Each is one JSON file in this folder, named by its tag. Rust reads `en.json` too. */

import { SudokuError } from "../api/error.js";
import type { Failure, Phrase, PhraseValue } from "../api/types.js";
import type english from "./en.json";

export type Key = keyof typeof english;
type Catalogue = Partial<Record<string, string>>;

// The build cuts each file in two: what the first screen needs, and the rest.
const bundled = import.meta.glob<Catalogue>("./en.json", { query: "?first", import: "default", eager: true });
const others = import.meta.glob<Catalogue>(["./*.json", "!./en.json"], { query: "?first", import: "default" });
const rests = import.meta.glob<Catalogue>("./*.json", { query: "?rest", import: "default" });

export const LANGUAGES: string[] = ["en", ...Object.keys(others).map((path) => path.slice(2, -".json".length))];

/** What a language calls itself. */
export const ownName = (tag: string): string => new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;

/** The order in which a message gives its plural forms. */
const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"] as const;

/** A host's own messages, and the language that they are in. */
interface Wording {
  readonly messages: Catalogue;
  readonly tag: string;
}

/** Once one language has needed its second part, a remark from that may be on show, in any language. */
let isRestNeeded = false;

export class Language {
  readonly tag: string;
  readonly #catalogue: Catalogue;
  readonly #wording: Wording | undefined;

  constructor(tag: string, catalogue: Catalogue = {}, wording?: Wording) {
    this.tag = tag;
    this.#catalogue = catalogue;
    this.#wording = wording;
  }

  /** This language, with a host's own wording for some keys. That may be in a language which we lack. */
  reworded(messages: Catalogue | null | undefined, tag: string): Language {
    return messages ? new Language(this.tag, this.#catalogue, { messages, tag }) : this;
  }

  /** Fetches the messages of the panels and views. */
  async loadRest(): Promise<void> {
    isRestNeeded = true;
    Object.assign(this.#catalogue, await rests[`./${this.tag}.json`]?.());
  }

  /** Fills `{name}`; `{name/or}`, a list of alternatives; and `{name|one|other}`, which picks a word by a number or a list's length. */
  readonly say = (key: Key, data: Phrase["data"] = {}): string => {
    const own = this.#wording?.messages[key];
    const tag = typeof own === "string" ? this.#wording?.tag : undefined;
    // A key means nothing to a reader, so a message that failed to load is left out.
    const message = typeof own === "string" ? own : (this.#catalogue[key] ?? "…");
    return message.replace(/{(.*?)}/g, (placeholder, inside: string) => {
      const [name = "", ...forms] = inside.replace("/or", "").split("|");
      const value = data[name];
      if (value === undefined) return placeholder;
      if (inside.endsWith("/or")) return this.#word(value, tag ?? this.tag, "disjunction");
      return forms.length > 1 ? pluralOf(value, forms, tag ?? this.tag) : this.#word(value, tag ?? this.tag);
    });
  };

  readonly word = (value: PhraseValue): string => this.#word(value, this.tag);

  readonly number = (value: number): string => value.toLocaleString(this.tag);

  #word(value: PhraseValue, tag: string, type: Intl.ListFormatType = "conjunction"): string {
    if (typeof value !== "object") return String(value);
    if (!Array.isArray(value)) return this.say(value.key as Key, value.data);
    return listFormat(tag, type).format(value.map((item) => this.#word(item, tag)));
  }
}

/** A language with more forms than two may give them all. */
function pluralOf(value: PhraseValue, forms: string[], tag: string): string {
  const rules = new Intl.PluralRules(tag);
  const count = Array.isArray(value) ? value.length : value;
  const form = rules.select(typeof count === "number" ? count : 1);
  const known = PLURAL_FORMS.filter((each) => rules.resolvedOptions().pluralCategories.includes(each));
  if (known.length === forms.length) return forms.at(known.indexOf(form)) ?? "";
  return forms.at(form === "one" ? 0 : -1) ?? "";
}

/** A grid of marks needs 81 lists at each redraw, and a format is slow to make. */
const listFormats = new Map<string, Intl.ListFormat>();

function listFormat(tag: string, type: Intl.ListFormatType): Intl.ListFormat {
  // Our English is British, as on the command line, with no comma before "and".
  const format = listFormats.get(tag + type) ?? new Intl.ListFormat(tag === "en" ? "en-GB" : tag, { type });
  listFormats.set(tag + type, format);
  return format;
}

export const ENGLISH = new Language("en", bundled["./en.json"]);

export const phrase = (key: Key, data: Phrase["data"] = {}): Phrase => ({ key, data });

/** A failure that arises outside Rust. Its key must be among those of the first screen. */
export const failure = (code: Failure["code"], cause: Phrase): Failure => ({
  code,
  message: ENGLISH.word(cause),
  phrase: cause,
});

/** A failure's cause, with its line. */
export const causeOf = ({ line, phrase: cause }: Failure): Phrase =>
  line ? phrase("error.onLine", { line, cause }) : cause;

/** Any error but ours comes from code or a module that did not load. */
export const failureOf = (error: unknown): Phrase =>
  phrase("notice.failed", { cause: error instanceof SudokuError ? error.phrase : phrase("notice.notLoaded") });

/** A browser or a page may give a tag that `Intl` refuses, such as `en-US@posix`. */
export function validTag(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return undefined;
  }
}

/** The first of the wanted tags that we have, exactly or at least by language. */
export function matchLanguage(wanted: readonly string[]): string {
  const base = (tag: string) => tag.toLowerCase().split(/[-_.@]/)[0];
  const match = (tag: string) =>
    LANGUAGES.find((ours) => ours === tag) ?? LANGUAGES.find((ours) => base(ours) === base(tag));
  return wanted.map(match).find(Boolean) ?? "en";
}

const loaded = new Set([ENGLISH]);

/** Fetches the second part of every language in use, for a remark that may be said in any. */
export async function loadRest(): Promise<void> {
  await Promise.all([...loaded].map((language) => language.loadRest()));
}

/** Falls back on English if the catalogue cannot be fetched. */
export async function loadLanguage(tag: string): Promise<Language> {
  const catalogue = await others[`./${tag}.json`]?.().catch(() => undefined);
  const known = [...loaded].find((language) => language.tag === tag);
  const language = known ?? (catalogue ? new Language(tag, catalogue) : ENGLISH);
  loaded.add(language);
  if (isRestNeeded) await language.loadRest().catch(() => undefined);
  return language;
}
