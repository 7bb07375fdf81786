// For a phone whose store does not open: its files can still be saved, and the app started afresh.
import { Button } from "../parts/Button";
import { askFirst, Sheet } from "../parts/Sheet";
import { saveFile, today } from "../phone/files";
import { rescueStore, startAfresh } from "../wire/engine";
import { words } from "../words";

const say = words.rescue;

export function RescueSheet() {
  const save = async () => saveFile(`presidentlog-rescued-${today()}.zip`, await rescueStore());
  const erase = async () => {
    await startAfresh();
    location.reload();
  };
  const actions = (
    <>
      <Button onTap={() => askFirst(say.askAfresh, erase)}>{say.afresh}</Button>
      <Button look="main" onTap={save}>
        {say.save}
      </Button>
    </>
  );
  return (
    <Sheet title={say.title} actions={actions}>
      <p>{say.how}</p>
    </Sheet>
  );
}
