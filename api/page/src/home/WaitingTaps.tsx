import { waitingQueues } from "../session/queues";
import { words } from "../words";

/** A queue is sent only while its game is open, so one that was left behind is pointed out. */
export function WaitingTaps() {
  return (
    <>
      {waitingQueues().map(({ name, taps }) => (
        <a key={name} class="gold" href={`#/game/${name.split(":")[0]}`}>
          {words.home.tapsWaiting(taps.length)}
        </a>
      ))}
    </>
  );
}
