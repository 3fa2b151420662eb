// What the page's sounds are made of. They are synthesised, so there is no file to load.

/** @typedef {(audio: BaseAudioContext, start: number) => void} Sound */

/**
 * Play a source through a volume that rises quickly and dies away.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output the source, or the last filter behind it
 * @param {{start: number, seconds: number, loudness: number, attack: number}} shape
 */
function strike(source, output, { start, seconds, loudness, attack }) {
  const volume = new GainNode(source.context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(loudness, start + attack);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(volume).connect(source.context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/**
 * @param {AudioParam} frequency
 * @param {{from: number, to: number, start: number, seconds: number}} sweep in hertz
 */
function slide(frequency, { from, to, start, seconds }) {
  frequency.setValueAtTime(from, start);
  frequency.exponentialRampToValueAtTime(to, start + seconds);
}

/**
 * One note. A short sine that slides up is a bubble.
 * @param {{from: number, to?: number, seconds: number, loudness?: number, type?: OscillatorType}} note
 * @returns {Sound}
 */
export function tone({ from, to = from, seconds, loudness = 0.16, type = "triangle" }) {
  return (audio, start) => {
    const source = new OscillatorNode(audio, { type });
    slide(source.frequency, { from, to, start, seconds });
    strike(source, source, { start, seconds, loudness, attack: 0.01 });
  };
}

/**
 * A band of noise: high and short for paper, low and long for water.
 * @param {{from: number, to: number, seconds: number, loudness: number, attack: number}} band
 * @returns {Sound}
 */
export function noise({ from, to, seconds, loudness, attack }) {
  return (audio, start) => {
    const { sampleRate } = audio;
    const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
    const samples = buffer.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
    const source = new AudioBufferSourceNode(audio, { buffer });
    const filter = new BiquadFilterNode(audio, { type: "bandpass", Q: 0.9 });
    slide(filter.frequency, { from, to, start, seconds });
    strike(source, source.connect(filter), { start, seconds, loudness, attack });
  };
}

/**
 * @param {number} gap the seconds from the start of one sound to that of the next
 * @param {Sound[]} sounds
 * @returns {Sound}
 */
export function inTurn(gap, ...sounds) {
  return (audio, start) => {
    for (const [index, sound] of sounds.entries()) sound(audio, start + index * gap);
  };
}

/**
 * @param {number} gap
 * @param {number[]} notes in hertz
 */
export const tune = (gap, ...notes) =>
  inTurn(gap, ...notes.map((from) => tone({ from, seconds: gap * 2.5 })));
