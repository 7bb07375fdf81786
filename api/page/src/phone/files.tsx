import { useEffect } from "preact/hooks";
import { Button } from "../parts/Button";
import { closeSheet, openSheet, Sheet } from "../parts/Sheet";
import { words } from "../words";
import { isOnAppleHomeScreen } from "./home";

/** A browser never says what came of a download. */
type Outcome = "saved" | "not saved" | "downloading";

export async function saveFile(name: string, contents: Blob | string): Promise<Outcome> {
  const file = new File([contents], name, { type: "application/octet-stream" });
  if (isOnAppleHomeScreen && navigator.canShare?.({ files: [file] })) {
    return new Promise((done) => openSheet(<ShareFileSheet file={file} onDone={done} />));
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  return "downloading";
}

/** Sharing needs a fresh tap, and the one that asked for the file may be seconds old. */
function ShareFileSheet({ file, onDone }: { file: File; onDone: (outcome: Outcome) => void }) {
  useEffect(() => () => onDone("not saved"), [onDone]);
  const share = async () => {
    const isShared = await navigator.share({ files: [file] }).then(
      () => true,
      () => false,
    );
    if (!isShared) return;
    onDone("saved");
    closeSheet();
  };
  const actions = (
    <Button look="main" onTap={share}>
      {words.share.saveOrSend}
    </Button>
  );
  return (
    <Sheet title={words.share.fileIsReady} actions={actions}>
      <p>{words.share.howToKeep(file.name)}</p>
    </Sheet>
  );
}

/** By this phone's clock, as 2026-03-06. */
export const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
