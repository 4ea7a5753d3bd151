// Figures that refresh themselves. If a refresh fails, its cause is shown in their place.

import { useTimer } from "../shell/hooks.js";
import { Empty, Loading } from "../shell/parts.js";
import { html } from "../shell/view.js";
import { useRecords } from "./records.js";

const REFRESH_MS = 5000;
const SILENCE_MS = 10_000;

/**
 * Runs `read(call)` again and again, for `Readings` to draw. Unlike a player's calls, these never
 * wait out a fault, since the old figures would stay on show meanwhile.
 */
export function useReadings(read) {
  const latest = useRecords(async (call) => {
    const signal = AbortSignal.any([call.signal, AbortSignal.timeout(SILENCE_MS)]);
    try {
      return { found: await read({ signal, patienceMs: 0 }), at: new Date() };
    } catch (error) {
      return { error };
    }
  }, []);
  useTimer(latest.reload, latest.value ? REFRESH_MS : null, [latest.value]);
  return latest;
}

/** What the child function makes of the latest reading, or why there is none. */
export function Readings({ from: { value }, children }) {
  if (!value) return html`<${Loading} />`;
  if (value.error) return html`<${Outage} error=${value.error} />`;
  return html`
    ${children(value.found)}
    <p class="muted centred"><small>As of ${value.at.toLocaleTimeString()}</small></p>
  `;
}

const Outage = ({ error }) =>
  html`<div role="alert" class="ops-outage">
    <${Empty} icon="alert" title="The service is not answering as it should">
      <p>There are no fresh figures. This page asks again every ${REFRESH_MS / 1000} seconds.</p>
      <p class="muted"><small>Why: ${causeOf(error)}.</small></p>
    <//>
  </div>`;

/** An operator needs the service's own words, where a player would get a gentler sentence. */
export function causeOf(error) {
  if (error.name === "TimeoutError") return `no answer in ${SILENCE_MS / 1000} seconds`;
  // The client wraps whatever it would have tried again. With no status, nothing answered.
  if (error.cause?.status === 0) return "it cannot be reached";
  return (error.cause ?? error).message;
}
