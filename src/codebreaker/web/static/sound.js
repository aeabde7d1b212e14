// Quiet sounds, made on the spot, with a tremor to match. views/cues.py says when.

const BEAT_S = 0.09; // the pace at which feedback pegs arrive in board.css
const VOLUME = 0.09;
// Pitches in hertz, a beat apart; how long each rings, in seconds; and the vibration.
const SOUNDS = {
  peg: [[330], 0.06, 6],
  row: [[196], 0.1, 12],
  exact: [[784], 0.2],
  misplaced: [[523], 0.14],
  refusal: [[165, 147], 0.12, [25, 50, 25]],
  win: [[523, 659, 784, 1047], 0.6, [20, 70, 20, 70, 60]],
  loss: [[330, 294, 220], 0.4, 60],
};

let audio;

export function sound(names) {
  // Until the player has pressed something, a browser refuses both.
  if (!names.length || navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.(SOUNDS[names[0]][2]);
  if (!globalThis.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
  let at = audio.currentTime;
  for (const [pitches, seconds] of names.map((name) => SOUNDS[name])) {
    for (const frequency of pitches) {
      ring(frequency, at, seconds);
      at += BEAT_S;
    }
  }
}

function ring(frequency, at, seconds) {
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.004);
  level.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  tone.connect(level).connect(audio.destination);
  tone.start(at);
  tone.stop(at + seconds);
}
