// A round's clock. It counts down from the seconds that the server gave, so a phone's own time may be wrong.
const TICK = 250;

class RoundClock extends HTMLElement {
  connectedCallback() {
    const ends = Date.now() + 1000 * this.getAttribute("seconds");
    this.timer = setInterval(() => this.show(ends), TICK);
  }

  disconnectedCallback() {
    clearInterval(this.timer);
  }

  show(ends) {
    const left = Math.max(0, Math.ceil((ends - Date.now()) / 1000));
    this.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    this.classList.toggle("red", !left);
  }
}

customElements.define("round-clock", RoundClock);
