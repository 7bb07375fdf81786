// A brief message. It lies over the title, where it hides nothing of the game, or in the open sheet.
import { signal } from "@preact/signals";

const SHOWN_FOR = { news: 3_500, problem: 8_000 };

export const notice = signal<{ text: string; kind: keyof typeof SHOWN_FOR } | null>(null);
let fading: number | undefined;

export function toast(text: string, kind: keyof typeof SHOWN_FOR = "news"): void {
  notice.value = { text, kind };
  clearTimeout(fading);
  fading = setTimeout(() => {
    notice.value = null;
  }, SHOWN_FOR[kind]);
}

export function Toast() {
  return (
    <div class={`toast ${notice.value?.kind ?? ""}`} role="status">
      {notice.value?.text}
    </div>
  );
}
