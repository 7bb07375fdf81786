import { Row } from "../parts/Button";
import { useLoaded, Waiting } from "../parts/Loading";
import { Group } from "../parts/Screen";
import { askFirst, openSheet, Sheet } from "../parts/Sheet";
import type { Schemas } from "../wire/types";
import { words } from "../words";
import { signOut, signPhoneOut } from "./signIn";

const say = words.phones;

export function askToSignOut(token: string | null, id?: string, unsentTaps = 0): void {
  askFirst(say.signOutHere(unsentTaps > 0), () => signOut(token, id));
}

interface Props {
  load: () => Promise<Schemas["Phones"]>; // the club's phones, or a game's
  token: string | null;
}

export function SignedInPhones({ load, token }: Props) {
  const loaded = useLoaded(load);
  const phones = loaded.value?.phones;
  const shutOut = (phone: Schemas["Phone"]) =>
    askFirst(say.shutOut(phone), async () => {
      await signPhoneOut(phone.id, token);
      openSheet(<SignedInPhones load={load} token={token} />);
    });
  return (
    <Sheet title={say.signedIn}>
      {phones ? (
        <p class="soft">{phones.some((phone) => !phone.yours) ? say.tapLost : say.noOthers}</p>
      ) : (
        <Waiting on={loaded} />
      )}
      <Group>
        {phones?.map((phone) => (
          <Row
            key={phone.id}
            label={say.whose(phone)}
            hint={say.about(phone)}
            disabled={phone.yours || !phone.may_sign_out}
            onTap={() => shutOut(phone)}
          />
        ))}
      </Group>
    </Sheet>
  );
}
