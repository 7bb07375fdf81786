// A night's result as a picture. The server draws it as SVG, which chats do not take, so it is turned into PNG here.
import { Button } from "../parts/Button";
import { useLoaded, Waiting } from "../parts/Loading";
import { Sheet } from "../parts/Sheet";
import { saveFile } from "../phone/files";
import { clubToken } from "../phone/tokens";
import { answer, api } from "../wire/client";
import { words } from "../words";

const say = words.night;
const SHARPNESS = 1.5;

async function pictureOf(date: string): Promise<{ url: string; file: File }> {
  const asked = api(clubToken()).GET("/api/v1/nights/{date}/picture", { params: { path: { date } }, parseAs: "text" });
  const drawing = new Image();
  drawing.src = `data:image/svg+xml,${encodeURIComponent(await answer(asked))}`;
  await drawing.decode();
  const canvas = document.createElement("canvas");
  canvas.width = drawing.width * SHARPNESS;
  canvas.height = drawing.height * SHARPNESS;
  canvas.getContext("2d")?.drawImage(drawing, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  return { url: canvas.toDataURL(), file: new File([png ?? ""], `night-${date}.png`, { type: "image/png" }) };
}

export function PictureSheet({ date }: { date: string }) {
  const loaded = useLoaded(() => pictureOf(date));
  const file = loaded.value?.file;
  const canSend = !!file && !!navigator.canShare?.({ files: [file] }); // never over plain http
  const actions = file && (
    <>
      <Button look={canSend ? "plain" : "main"} onTap={() => saveFile(file.name, file)}>
        {say.save}
      </Button>
      {canSend && (
        // It also fails when the user thinks better of it.
        <Button look="main" onTap={() => navigator.share({ files: [file] }).catch(() => {})}>
          {say.send}
        </Button>
      )}
    </>
  );
  return (
    <Sheet title={say.result} actions={actions}>
      {loaded.value ? <img class="picture" src={loaded.value.url} alt={say.picture} /> : <Waiting on={loaded} />}
      {file && !canSend && <small>{say.hold}</small>}
    </Sheet>
  );
}
