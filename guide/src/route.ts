import { LANGUAGES, type Language } from "./text.ts";

/** All of an address is after the `#`, so any static server can host the site at any path. */
export interface Route {
  language: Language;
  page: string;
  query: string;
}

export const ARENA = "arena";

export function readRoute(hash: string, preferred: string): Route {
  const [, path = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const parts = path.split("/").filter(Boolean);
  const named = LANGUAGES.find((language) => language === parts[0]);
  return {
    language: named ?? (preferred.startsWith("ru") ? "ru" : "en"),
    page: parts.slice(named ? 1 : 0).join("/") || ARENA,
    query,
  };
}

export function address(language: Language, page: string, query = ""): string {
  return `#/${language}/${page}${query && `?${query}`}`;
}
