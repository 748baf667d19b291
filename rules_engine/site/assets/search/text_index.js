// Scores pages against the words of a query. MiniSearch scores each term; this decides what a word may stand for.
import MiniSearch from "../vendor/minisearch.js";
import { EVERYDAY, Synonyms } from "./synonyms.js";
import { isFiller, pair, stem, terms, typos, words } from "./words.js";

const FIELDS = { title: 3, also: 2.4, lead: 1.5, topic: 1, body: 0.55 };
const ASKED = ["title", "also"];
const WEIGHT = { glossary: 0.9, everyday: 0.55, typo: 0.85, prefix: 0.7, pair: 0.3 };
const LONGEST_QUERY = 24;

export class TextIndex {
  #everyday = new Synonyms("", EVERYDAY);
  #glossaries = new Map();
  #spellings = new Map();
  #index = new MiniSearch({
    fields: Object.keys(FIELDS),
    tokenize: (text) => text.split(" "),
    processTerm: (term) => term || null,
    searchOptions: { boost: FIELDS, bm25: { k: 0.9, b: 0.45, d: 0.5 } },
  });

  addGlossary(game, groups) {
    this.#glossaries.set(game, new Synonyms(game, groups));
  }

  /** `texts` has a list of texts for each field. */
  add(id, game, texts) {
    const synonyms = [this.#everyday, this.#glossaries.get(game)].filter(Boolean);
    const entry = { id };
    for (const [field, list] of Object.entries(texts)) {
      const found = list.flatMap((text) => {
        const all = words(text);
        for (const word of all) this.#spellings.set(word, (this.#spellings.get(word) ?? 0) + 1);
        const things = synonyms.flatMap((set) => [...set.find(all.map(stem))].map(({ term }) => term));
        return [...terms(text, { pairs: field !== "body" }), ...things];
      });
      entry[field] = found.join(" ");
    }
    this.#index.add(entry);
  }

  /**
   * Each page that matches, by id. Its `coverage` is the share of the query that it answers, with rare words counting
   * for more, and `asked` is the same for its questions alone.
   */
  search(query) {
    const all = words(query).slice(0, LONGEST_QUERY).map((word, place, list) => this.#corrected(word, place === list.length - 1));
    const content = all.map((word, place) => ({ ...word, place })).filter(({ text }) => !isFiller(text));
    const things = this.#things(all.map(({ text }) => stem(text)));
    const pages = new Map();
    let total = 0;
    content.forEach((word, at) => {
      const best = this.#bestReadings(word, things, [content[at - 1], content[at + 1]], at === content.length - 1);
      const rarity = Math.log(1 + this.#index.documentCount / (1 + [...best.values()].filter(({ share }) => share > 0.6).length));
      total += rarity;
      for (const [id, { score, share, isAsked }] of best) {
        const page = pages.get(id) ?? { score: 0, coverage: 0, asked: 0 };
        pages.set(id, { score: page.score + score, coverage: page.coverage + rarity * share, asked: page.asked + (isAsked ? rarity : 0) });
      }
    });
    content.slice(1).forEach((word, at) => {
      for (const hit of this.#index.search(pair(content[at].text, word.text))) {
        if (pages.has(hit.id)) pages.get(hit.id).score += hit.score * WEIGHT.pair;
      }
    });
    for (const page of pages.values()) {
      page.coverage /= total;
      page.asked /= total;
      page.score *= 0.15 + page.coverage;
    }
    return pages;
  }

  #things(stems) {
    const glossaries = [...this.#glossaries.values()].flatMap((set) => [...set.find(stems)]);
    return [
      ...glossaries.map((thing) => ({ ...thing, weight: WEIGHT.glossary })),
      ...[...this.#everyday.find(stems)].map((thing) => ({ ...thing, weight: WEIGHT.everyday })),
    ];
  }

  /** For each page, the best of the ways to read one word: itself, a synonym, half a compound, or unfinished. */
  #bestReadings(word, things, [before, after], isLast) {
    const readings = [
      { term: stem(word.text), weight: word.weight },
      ...things.filter(({ from, to }) => from <= word.place && word.place < to),
    ];
    // A compound counts only where a page spells it as one word.
    for (const joined of [before && before.text + word.text, after && word.text + after.text]) {
      if (this.#spellings.has(joined)) readings.push({ term: stem(joined), weight: WEIGHT.glossary });
    }
    if (isLast && !this.#knows(word.text) && word.text.length > 1) {
      readings.push({ term: word.text, weight: WEIGHT.prefix, prefix: true });
      for (const spelling of this.#completions(word.text)) readings.push({ term: stem(spelling), weight: WEIGHT.prefix });
    }
    const best = new Map();
    for (const { term, weight, prefix } of readings) {
      for (const hit of this.#index.search(term, { prefix: Boolean(prefix) })) {
        const fields = Object.values(hit.match).flat();
        const old = best.get(hit.id) ?? { score: 0, share: 0, isAsked: false };
        const strength = (weight < WEIGHT.prefix ? 0.8 : 1) * (fields.every((field) => field === "body") ? 0.7 : 1);
        best.set(hit.id, {
          score: Math.max(old.score, hit.score * weight),
          share: Math.max(old.share, strength),
          isAsked: old.isAsked || fields.some((field) => ASKED.includes(field)),
        });
      }
    }
    return best;
  }

  #knows(word) {
    return isFiller(word) || this.#spellings.has(word) || this.#things([stem(word)]).length > 0 || this.#index.search(stem(word)).length > 0;
  }

  #completions(start) {
    return [...this.#spellings.keys()].filter((spelling) => spelling.startsWith(start)).slice(0, 12);
  }

  /** An unknown word, as the known word that it is most likely a slip for. */
  #corrected(text, isLast) {
    const allowed = text.length < 5 ? 0 : text.length < 9 ? 1 : 2;
    if (!allowed || /\d/.test(text) || this.#knows(text) || (isLast && this.#completions(text).length)) return { text, weight: 1 };
    let best = { text, weight: 1, cost: Infinity };
    for (const [spelling, uses] of this.#spellings) {
      // People seldom get the first letter wrong, and a word that starts differently is usually another word.
      if (Math.abs(spelling.length - text.length) > allowed + 3 || spelling[0] !== text[0]) continue;
      const slips = Math.min(typos(text, spelling), text.length > 6 ? typos(stem(text), stem(spelling)) + 0.5 : Infinity);
      const cost = slips + 0.25 / uses;
      if (Math.floor(slips) <= allowed && slips <= 2 && cost < best.cost) best = { text: spelling, weight: WEIGHT.typo, cost };
    }
    return best;
  }
}
