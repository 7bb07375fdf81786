// Where the games are kept: a line on the home screen, and the sheet that it opens.
import { useEffect } from "preact/hooks";
import { Button, Row } from "../parts/Button";
import { Group } from "../parts/Screen";
import { closing, openSheet, Sheet } from "../parts/Sheet";
import { isPageKept } from "../phone/updates";
import { words } from "../words";
import { backUp, lastBackup } from "./backingUp";
import { checkFlightMode, install, installOffer, isApple, isEngineKept, isInstalled, isLasting } from "./safety";

const say = words.safety;

function risk(): string | null {
  if (isApple && !isInstalled) return say.sevenDays;
  return isLasting.value ? null : say.mayErase;
}

function flightMode(): string {
  if (!isSecureContext) return say.needsHttps;
  if (isEngineKept.value === false) return say.noRoomForApp;
  return isPageKept.value && isEngineKept.value ? say.ready : say.notReadyYet;
}

export function SafetyRow({ hasGames }: { hasGames: boolean }) {
  useEffect(checkFlightMode, []);
  const warning = hasGames && risk() && <b class="undecided">{say.warning}</b>;
  const hint = (
    <>
      {flightMode()} {warning}
    </>
  );
  return (
    <Group>
      <Row label={hasGames ? say.title : say.titleWithNoGames} hint={hint} onTap={() => openSheet(<SafetySheet />)} />
    </Group>
  );
}

/** Before the first game, since on an iPhone the installed app starts with none of the tab's. */
export function InstallFirst() {
  return isApple && !isInstalled && isSecureContext ? <p class="panel asks">{say.installFirstOnApple}</p> : null;
}

/** The browser's offer may come at any moment, so this belongs below what a thumb is likely to be going for. */
export function InstallButton() {
  return installOffer.value && !isInstalled ? <Button onTap={install}>{say.install}</Button> : null;
}

function SafetySheet() {
  const backUpButton = (
    <Button look="main" onTap={closing(backUp)}>
      {say.backUp}
    </Button>
  );
  return (
    <Sheet title={say.title} actions={backUpButton}>
      <p>{say.onlyHere}</p>
      {risk() ? <p class="panel asks">{risk()}</p> : <p>{say.lasting}</p>}
      {installOffer.value && <Button onTap={install}>{say.install}</Button>}
      {!isInstalled && !installOffer.value && isSecureContext && (
        <p class="soft">{isApple ? say.howToInstallOnApple : say.howToInstall}</p>
      )}
      <p class="soft">{say.lastBackup(lastBackup.value)}</p>
    </Sheet>
  );
}
