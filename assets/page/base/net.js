// The connection to the laptop: joining, long polls, and events that are sent until they are answered.
// WebSockets hang in Safari on a home network, so everything here is a POST.

import { languageHeader } from "./look.js";
import { tr } from "./words.js";

/**
 * @import { Mark, Status as Told } from "../parts.js"
 *
 * @typedef {object} Local What only the page knows.
 * @property {Told["phase"] | "connecting" | "join" | "elsewhere"} phase
 * @property {boolean} online False while the laptop does not answer. The connection mends itself.
 * @property {boolean} needsCode Whether joining needs the code from the laptop's screen.
 *
 * @typedef {Omit<Told, "phase"> & Local} Status
 * @typedef {Record<string, any>} Parts
 * @typedef {{onStatus: (status: Status) => void, onParts: (parts: Parts, changed: string[]) => void}} Listener
 * @typedef {{mark: Mark, base: number, status: Told, parts?: Parts, gone?: string[]}} Update
 * @typedef {{id: string, sitting: string, event: unknown, tag?: string}} QueuedEvent
 * @typedef {{code: number, body: any}} Answer A code of 0 means that nothing came back.
 */

// The laptop answers an idle poll after four seconds.
const POLL_PATIENCE = 7000;
const EVENT_PATIENCE = 10000;
const LEAVE_PATIENCE = 2500;
const FILE_PATIENCE = 60000;
const PAUSES = [100, 300, 600, 1000];
const UNKNOWN = 401;
const ELSEWHERE = 409;
const noAnswer = () => tr("The laptop does not answer. Is this phone on the same Wi-Fi?");

/** Before the laptop has said anything. @type {Status} */
export const UNTOLD = {
  phase: "connecting",
  online: true,
  needsCode: false,
  name: "",
  people: [],
  message: "",
  sitting: "",
  unsaved: "",
  clock: null,
  rules: [],
};

/** `randomUUID` is missing on plain http. @param {number} [size] In bytes. */
export function randomId(size = 12) {
  const bytes = crypto.getRandomValues(new Uint8Array(size));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Storage can be full or forbidden, and the game goes on without it. @param {string} key */
function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`cosmos.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
function keep(key, value) {
  try {
    localStorage.setItem(`cosmos.${key}`, JSON.stringify(value));
  } catch {
    // See `recall`.
  }
}

/** The secret from the QR code, or the code at the end of the typed address. */
function invitation() {
  return new URLSearchParams(location.search).get("i") ?? location.pathname.replace(/\D/g, "");
}

/** @param {number} code */
function worthRepeating(code) {
  return code === 0 || code === 408 || code === 429 || code === 503;
}

export class Connection {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.tab = randomId();
    /** Joining twice with one nonce gives one seat. @type {string} */
    this.nonce = recall("nonce") ?? randomId();
    /** @type {string} */
    this.token = recall("token") ?? "";
    /** @type {QueuedEvent[]} */
    this.outbox = recall("outbox") ?? [];
    /** @type {Map<string, ((reply: any) => void)[]>} */
    this.awaited = new Map();
    /** @type {Mark} */
    this.mark = { feed: "", revision: 0 };
    /** @type {Parts} */
    this.parts = {};
    /** @type {Status} */
    this.status = { ...UNTOLD, needsCode: !invitation(), name: recall("name") ?? "" };
    /** Ends each poll and pause that is under way. @type {Set<() => void>} */
    this.interrupts = new Set();
    this.claiming = true;
    this.polling = false;
    this.sending = false;
  }

  start() {
    // A phone that was locked may hold a dead connection without knowing it.
    const retryNow = () => document.hidden || this.retryNow();
    document.addEventListener("visibilitychange", retryNow);
    addEventListener("pageshow", (event) => event.persisted && retryNow());
    addEventListener("online", retryNow);
    addEventListener("offline", () => this.report({ online: false }));
    addEventListener("storage", () => {
      if (!this.token && recall("token")) this.report({ phase: "elsewhere" });
    });
    this.report({ phase: this.token ? "connecting" : "join" });
    this.poll();
  }

  /** @param {string} name @param {string} [code] @returns {Promise<string>} Why not, or "". */
  async join(name, code = "") {
    keep("name", name);
    keep("nonce", this.nonce);
    const request = { name, nonce: this.nonce, invitation: code || invitation() };
    let answer = await this.post("join", request, POLL_PATIENCE);
    if (!answer.code) answer = await this.post("join", request, POLL_PATIENCE);
    if (answer.code !== 200) {
      if (answer.body?.refusal?.reason === "not_invited") this.report({ needsCode: true });
      return answer.body?.refusal?.message ?? noAnswer();
    }
    keep("token", (this.token = answer.body.token));
    this.claiming = true;
    this.poll();
    return "";
  }

  async leave() {
    const { code } = await this.post("leave", {}, LEAVE_PATIENCE);
    const unheard = tr("This phone has left, but the laptop did not answer and may still wait for you. Tell the table.");
    this.forget(code === 200 || code === UNKNOWN ? tr("You left the table.") : unheard);
  }

  /** Takes the seat back from another tab, with whatever that tab had not sent yet. */
  claim() {
    this.token = recall("token") ?? this.token;
    this.outbox = recall("outbox") ?? this.outbox;
    this.mark = { feed: "", revision: 0 };
    this.claiming = true;
    this.report({ phase: this.token ? "connecting" : "join" });
    this.poll();
  }

  /**
   * Resolves with the reply, once its effect has been shown.
   * @param {unknown} event
   * @param {string} [tag] The event replaces the last one, if that has this tag and is still unsent.
   * @returns {Promise<any>}
   */
  send(event, tag) {
    const queued = { id: randomId(), sitting: this.status.sitting, event, tag };
    const last = this.outbox.length > 1 ? this.outbox[this.outbox.length - 1] : undefined;
    const waiters = [];
    if (tag && last?.tag === tag) {
      this.outbox.pop();
      waiters.push(...(this.awaited.get(last.id) ?? []));
      this.awaited.delete(last.id);
    }
    this.outbox.push(queued);
    const reply = new Promise((resolve) => waiters.push(resolve));
    this.awaited.set(queued.id, waiters);
    keep("outbox", this.outbox);
    this.flush();
    return reply;
  }

  /** The events that have no answer yet. @returns {any[]} */
  pending() {
    return this.outbox.filter((queued) => queued.sitting === this.status.sitting).map(({ event }) => event);
  }

  /** Rejects if the laptop has no such file, or does not answer. @param {string} name @returns {Promise<Blob>} */
  async file(name) {
    const { code, body } = await this.post("file", { name }, FILE_PATIENCE);
    if (code !== 200) throw new Error(body?.refusal?.message ?? noAnswer());
    return body;
  }

  /** @param {string} name @param {Blob} blob @returns {Promise<any>} */
  async upload(name, blob) {
    const { code, body } = await this.post(`upload/${encodeURIComponent(name)}`, blob, FILE_PATIENCE);
    if (code !== 200) return body ?? { refusal: { reason: "cut_off", message: noAnswer() } };
    this.applyUpdate(body.update);
    return body.reply;
  }

  /** @private @param {string} path @param {object} body @param {number} patience @returns {Promise<Answer>} */
  async post(path, body, patience) {
    const stop = new AbortController();
    const abort = () => stop.abort();
    const timer = setTimeout(abort, patience);
    if (path === "poll" || path === "event") this.interrupts.add(abort);
    try {
      const response = await fetch(`/api/${path}`, {
        method: "POST",
        headers: { Authorization: `Bearer ${this.token}`, "Cosmos-Tab": this.tab, ...languageHeader() },
        body: body instanceof Blob ? body : JSON.stringify(body),
        signal: stop.signal,
      });
      const isFile = path === "file" && response.ok;
      return { code: response.status, body: await (isFile ? response.blob() : response.json()) };
    } catch {
      return { code: 0, body: null };
    } finally {
      clearTimeout(timer);
      this.interrupts.delete(abort);
    }
  }

  /** @private */
  async poll() {
    if (this.polling) return;
    this.polling = true;
    let failures = 0;
    while (this.token && this.status.phase !== "elsewhere") {
      const { token, mark, claiming } = this;
      const began = performance.now();
      const { code, body } = await this.post("poll", { mark, claim: claiming, wait: !failures }, POLL_PATIENCE);
      if (token !== this.token) continue;
      if (code === 200) {
        const wasCutOff = !this.status.online;
        failures = 0;
        this.claiming = false;
        this.applyUpdate(body.update);
        this.report({ online: true });
        if (wasCutOff) this.retryNow();
        this.flush();
      } else if (!this.dismissed({ code, body })) {
        // One quick failure is only a connection that had gone stale.
        if (failures || performance.now() - began > POLL_PATIENCE - 100) this.report({ online: false });
        await this.pause(failures++);
      }
    }
    this.polling = false;
  }

  /** @private */
  async flush() {
    if (this.sending) return;
    this.sending = true;
    let failures = 0;
    while (this.outbox[0] && !this.claiming && this.token && this.status.phase !== "elsewhere") {
      const { id, sitting, event } = this.outbox[0];
      const answer = await this.post("event", { id, sitting, event, mark: this.mark }, EVENT_PATIENCE);
      if (this.dismissed(answer)) break;
      if (worthRepeating(answer.code)) {
        await this.pause(failures++);
        continue;
      }
      failures = 0;
      this.outbox = this.outbox.filter((queued) => queued.id !== id);
      keep("outbox", this.outbox);
      this.applyUpdate(answer.body.update);
      for (const resolve of this.awaited.get(id) ?? []) {
        resolve(answer.code === 200 ? answer.body.reply : answer.body);
      }
      this.awaited.delete(id);
    }
    this.sending = false;
  }

  /** Whether the seat is no longer this tab's. @private @param {Answer} answer */
  dismissed({ code, body }) {
    if (code === UNKNOWN) this.forget(body.refusal.message);
    if (code === ELSEWHERE) this.report({ phase: "elsewhere", online: true, message: body.refusal.message });
    return code === UNKNOWN || code === ELSEWHERE;
  }

  /** @private @param {string} message */
  forget(message) {
    if (recall("token") === this.token) keep("token", "");
    this.token = "";
    keep("outbox", (this.outbox = []));
    keep("nonce", (this.nonce = randomId()));
    this.mark = { feed: "", revision: 0 };
    this.parts = {};
    this.report({ phase: "join", online: true, people: [], sitting: "", unsaved: "", clock: null, message });
  }

  /** Polls and events cross on the way, so an update may be old, or follow one that was lost.
   * @private @param {Update | null | undefined} update */
  applyUpdate(update) {
    if (!update || !this.token || this.status.phase === "elsewhere") return;
    const read = update.mark.feed === this.mark.feed ? this.mark.revision : 0;
    if (update.mark.revision <= read || update.base > read) return;
    const news = update.parts ?? {};
    const gone = update.base ? (update.gone ?? []) : Object.keys(this.parts).filter((key) => !(key in news));
    this.mark = update.mark;
    this.parts = { ...this.parts, ...news };
    for (const key of gone) delete this.parts[key];
    this.report({ ...update.status, online: true });
    const changed = [...Object.keys(news), ...gone];
    if (changed.length && this.status.phase === "playing") {
      safely(() => this.listener.onParts(this.parts, changed));
    }
  }

  /** @private @param {Partial<Status>} changes */
  report(changes) {
    const status = { ...this.status, ...changes };
    // A table that said goodbye is still listened for, but its silence is no fault.
    if (status.phase === "closed") status.online = true;
    if (JSON.stringify(status) === JSON.stringify(this.status) && status.phase !== "connecting") return;
    this.status = status;
    safely(() => this.listener.onStatus(status));
  }

  /** @private @param {number} failures */
  pause(failures) {
    return new Promise((resolve) => {
      const wake = () => resolve(this.interrupts.delete(wake));
      this.interrupts.add(wake);
      setTimeout(wake, PAUSES[Math.min(failures, PAUSES.length - 1)]);
    });
  }

  /** Gives up the poll under way, and asks again. */
  retryNow() {
    for (const wake of [...this.interrupts]) wake();
  }
}

/** A fault in painting is reported, and does not take the connection down with it. @param {() => void} action */
function safely(action) {
  try {
    action();
  } catch (error) {
    setTimeout(() => {
      throw error;
    });
  }
}

/** @param {Listener} listener */
export function connect(listener) {
  const connection = new Connection(listener);
  queueMicrotask(() => connection.start());
  return connection;
}
