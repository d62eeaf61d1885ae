// The chime, and subscribing this browser to push notices.

import { toast } from "./server.js";

export const soundIsOn = () => localStorage.getItem("sound") === "on";

function chime() {
  const audio = new AudioContext();
  [660, 880].forEach((pitch, index) => {
    const at = audio.currentTime + index * 0.15;
    const [tone, volume] = [new OscillatorNode(audio, { frequency: pitch }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.5);
  });
  setTimeout(() => audio.close(), 1000);
}

const calls = (page) => Number(page.querySelector("#bell .count")?.textContent ?? 0) + page.querySelectorAll("[data-my-turn]").length;

document.addEventListener("table:fetched", (event) => {
  if (soundIsOn() && calls(event.detail) > calls(document)) chime();
});

const sound = document.getElementById("sound");
if (sound) {
  sound.checked = soundIsOn();
  sound.addEventListener("change", () => {
    localStorage.setItem("sound", sound.checked ? "on" : "off");
    if (sound.checked) chime();
  });
}

async function subscribe(button) {
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: button.dataset.pushKey });
  button.form.elements.namedItem("target").value = JSON.stringify(subscription);
  button.form.submit();
}

const push = document.querySelector("[data-push-key]");
if (push && isSecureContext && "PushManager" in window) {
  push.hidden = false;
  document.querySelector("[data-push-off]").hidden = true;
  push.addEventListener("click", () => subscribe(push).catch(() => toast(push.dataset.refused)));
}
