// The rules that a form has chosen so far. The server says what each choice means, and refuses a bad mix.
import { signal } from "@preact/signals";
import { ruleSheet } from "../wire/game";
import { asRefusal, Refusal } from "../wire/refusal";
import type { RuleSheet } from "../wire/types";

import { words } from "../words";

const IF_UNREADABLE = "classic";

export class RulesChoice {
  readonly sheet = signal<RuleSheet | null>(null);
  readonly refused = signal<{ refusal: Refusal; option?: string } | null>(null);
  private work: Promise<void> = Promise.resolve();

  constructor(text: string | Promise<string>) {
    this.ask(() => text);
  }

  choose(text: string): Promise<void> {
    return this.ask(() => text);
  }

  set(option: string, value: string): Promise<void> {
    const changed = ({ name, options }: RuleSheet) => {
      const kept = options.filter((each) => each.name !== option && each.value !== each.usual);
      return [name, ...kept.map((each) => `${each.name}=${each.value}`), `${option}=${value}`].join(", ");
    };
    return this.ask(() => changed(this.sheet.value as RuleSheet), option);
  }

  /** The rules, with whatever is still being typed. A choice that was refused stops this once, so that it is noticed. */
  async settled(): Promise<string> {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    await this.work;
    const refusal = this.refused.value?.refusal;
    this.refused.value = null;
    if (refusal || !this.sheet.value) throw refusal ?? new Refusal();
    return this.sheet.value.rules;
  }

  /** The server names rules as a rules file does, which a player has never seen. */
  private reworded(refusal: Refusal, option?: string): Refusal {
    if (refusal.isOffline) return refusal;
    const { problem } = refusal;
    const wanted = this.sheet.value?.options.find((each) => each.name === option)?.other;
    const otherwise = !option ? words.rules.unreadable : wanted ? words.rules.badAnswer(wanted) : problem.detail;
    return new Refusal({
      ...problem,
      detail: problem.changes?.length ? words.rules.clash(problem.changes) : otherwise,
    });
  }

  /** One at a time, so that each choice builds on the one before. */
  private ask(text: () => string | Promise<string>, option?: string): Promise<void> {
    this.work = this.work.then(async () => {
      try {
        this.sheet.value = await ruleSheet(await text());
        this.refused.value = null;
      } catch (error) {
        this.refused.value = { refusal: this.reworded(asRefusal(error), option), option };
        this.sheet.value ??= await ruleSheet(IF_UNREADABLE).catch(() => null);
      }
    });
    return this.work;
  }
}
