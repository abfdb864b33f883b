// The socket to the host. It reconnects by itself, and sends each guess until it is answered.

const PING_MS = 3000;
const SILENCE_MS = 8000;
const LONG_GONE = 8;
const RETRY_MS = [200, 500, 1000, 2000];

const secret = location.pathname.split("/").pop().toLowerCase().replaceAll("-", "");

/** Storage that may be turned off, in which case a value lasts as long as the page. */
function store(area) {
  const spare = new Map();
  return {
    get(name) {
      try {
        return JSON.parse(window[area].getItem(name)) ?? spare.get(name);
      } catch {
        return spare.get(name);
      }
    },
    set(name, value) {
      spare.set(name, value);
      try {
        window[area].setItem(name, JSON.stringify(value));
      } catch {
        // The spare copy serves.
      }
    },
  };
}

const forThisTable = (area) => ({
  get: (name) => area.get(`${secret} ${name}`),
  set: (name, value) => area.set(`${secret} ${name}`, value),
});

export const onThisDevice = store("localStorage");
export const inThisTab = forThisTable(store("sessionStorage"));
const inEveryTab = forThisTable(onThisDevice);

function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Link {
  constructor(onNews, onOffline) {
    this.onNews = onNews;
    this.onOffline = onOffline;
    this.name = "";
    this.failures = 0;
    this.isClosed = false;
    if (!inEveryTab.get("key")) inEveryTab.set("key", randomText());
    setInterval(() => this.check(), PING_MS);
    // A phone that wakes may hold a socket that died while it slept.
    addEventListener("online", () => this.connect());
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    this.connect();
  }

  get unanswered() {
    return inEveryTab.get("unanswered") ?? [];
  }

  connect() {
    if (this.isClosed) return;
    this.drop();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}/socket`);
    this.socket = socket;
    this.heardAt = Date.now();
    socket.onopen = () => {
      this.hello(this.name);
      this.unanswered.forEach((guess) => this.send(guess));
    };
    socket.onmessage = (event) => this.take(JSON.parse(event.data));
    socket.onclose = () => this.retry();
  }

  drop() {
    clearTimeout(this.retrying);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  retry() {
    this.drop();
    this.onOffline(this.failures >= LONG_GONE);
    const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    this.retrying = setTimeout(() => this.connect(), wait);
    if (this.failures % RETRY_MS.length === 0) this.lookForTheTable();
  }

  /** A socket does not say why it was refused, but the page's own address does. */
  async lookForTheTable() {
    const response = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
    if (response?.status === 404) this.take([{ type: "goodbye", reason: "closed", text: "" }]);
  }

  check() {
    if (!this.socket) return;
    if (Date.now() - this.heardAt > SILENCE_MS) this.retry();
    else this.send({ type: "ping" });
  }

  take(news) {
    this.heardAt = Date.now();
    this.failures = 0;
    for (const { type, id } of news) {
      if (type === "verdict") {
        inEveryTab.set("unanswered", this.unanswered.filter((guess) => guess.id !== id));
      } else if (type === "goodbye") {
        this.isClosed = true;
        this.drop();
      }
    }
    this.onNews(news);
  }

  send(request) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(request));
  }

  hello(name) {
    this.name = name;
    const version = document.documentElement.dataset.version;
    this.send({ type: "hello", version, key: inEveryTab.get("key"), name });
  }

  guess(round, word) {
    const guess = { type: "guess", id: randomText(), round, word };
    inEveryTab.set("unanswered", [...this.unanswered, guess]);
    this.send(guess);
  }
}
