import { useRef, useState } from "preact/hooks";
import { words } from "../words";
import { Button } from "./Button";

/** Plain http has no clipboard API, so the text is shown, selected and copied the old way. */
export function Copyable({ text, label, rows = 1 }: { text: string; label: string; rows?: number }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [said, setSaid] = useState<string>(words.copy.copy);
  const copy = () => {
    box.current?.select();
    box.current?.setSelectionRange(0, text.length);
    setSaid(document.execCommand("copy") ? words.copy.copied : words.copy.selected);
  };
  return (
    <div class={rows > 1 ? "stack" : "beside"}>
      <textarea ref={box} class="grow" readOnly rows={rows} value={text} aria-label={label} />
      <Button onTap={copy}>{said}</Button>
    </div>
  );
}

export function QrLink({ qr, url, reachable = true }: { qr: string; url: string; reachable?: boolean }) {
  return (
    <>
      <img class="qr" src={qr} alt={words.copy.code} />
      {!reachable && <p class="bad">{words.copy.unreachable}</p>}
      <Copyable text={url} label={words.copy.link} />
    </>
  );
}
