// State that comes from outside a component: the network, a shared value, the time.

import site from "/app/site.js";
import { noteAnswer, noteRequest } from "./double-tap.js";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "./view.js";

/** A value that components share. `use()` reads it, and draws again when it is `set`. */
export function shared(value) {
  const listeners = new Set();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener({});
    },
    use() {
      const [, redraw] = useState();
      useLayoutEffect(() => {
        listeners.add(redraw);
        return () => listeners.delete(redraw);
      }, []);
      return value;
    },
  };
}

/**
 * Runs `load({signal}, show)` whenever `inputs` change, and aborts the run before. `value` is
 * undefined until the run returns, or calls `show(value)` on its way. `reload` keeps the old value
 * on show meanwhile.
 */
export function useLoad(load, inputs) {
  const subject = useMemo(() => ({}), inputs);
  const [state, setState] = useState({});
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const keep = (news) => stop.signal.aborted || setState({ subject, ...news });
    const show = (value) => keep({ value });
    (async () => load({ signal: stop.signal }, show))().then(show, (error) => keep({ error }));
    return () => stop.abort();
  }, [subject, tries]);
  const { value, error } = state.subject === subject ? state : {};
  const reload = () => {
    setState({ subject, value });
    setTries((before) => before + 1);
  };
  return { value, error, reload };
}

/** Something that the user asks for. `run(work)` does one at a time, and keeps its failure. */
export function useAction() {
  const [state, setState] = useState({ busy: false, error: null });
  const isRunning = useRef(false);
  async function run(work) {
    noteRequest();
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ busy: true, error: null });
    let error = null;
    try {
      await work();
    } catch (failure) {
      error = failure;
    }
    isRunning.current = false;
    noteAnswer();
    setState({ busy: false, error });
  }
  return { ...state, run };
}

/** Like `useState`, for an object that is empty again whenever the turn's prompt changes. */
export function usePromptState(turn) {
  const [{ promptId, value = {} }, setState] = useState({});
  const set = (next) => setState({ promptId: turn?.prompt.id, value: next });
  return [promptId === turn?.prompt.id ? value : {}, set];
}

/** Draws again every so often. */
export function useTick(everyMs) {
  const [, redraw] = useState();
  useEffect(() => {
    const timer = setInterval(() => redraw({}), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}

/** Calls back once, `afterMs` after `inputs` change, unless `afterMs` is null. */
export function useTimer(callback, afterMs, inputs) {
  useEffect(() => {
    if (afterMs === null) return undefined;
    const timer = setTimeout(callback, afterMs);
    return () => clearTimeout(timer);
  }, [afterMs, ...inputs]);
}

/** A ref whose element takes the focus when `inputs` change, so the keyboard follows the game. */
export function useFocus(inputs) {
  const ref = useRef(null);
  useLayoutEffect(() => {
    if (!document.querySelector("dialog[open]")) ref.current?.focus();
  }, inputs);
  return ref;
}

export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${title} · ${site.name}` : site.name;
  }, [title]);
}
