// A picture to save or send. It is a PNG, which every chat takes.
import { saveFile } from "../phone/files";
import { words } from "../words";
import { Button } from "./Button";
import { useLoaded, Waiting } from "./Loading";
import { Sheet, Unasked } from "./Sheet";

const say = words.picture;

interface Props {
  title: string;
  name: string; // of its file
  alt: string;
  draw: () => Promise<HTMLCanvasElement>;
  onClose?: () => void;
}

export function PictureSheet({ title, name, alt, draw, onClose }: Props) {
  const loaded = useLoaded(async () => {
    const canvas = await draw();
    const png = await new Promise<Blob | null>((done) => canvas.toBlob(done));
    return { url: canvas.toDataURL(), file: new File([png ?? ""], `${name}.png`, { type: "image/png" }) };
  });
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
    <Unasked.Provider value={false}>
      <Sheet title={title} actions={actions} onClose={onClose}>
        {loaded.value ? <img class="picture" src={loaded.value.url} alt={alt} /> : <Waiting on={loaded} />}
        {file && !canSend && <small>{say.hold}</small>}
      </Sheet>
    </Unasked.Provider>
  );
}
