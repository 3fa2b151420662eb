// Stands in for the device's speech. It writes down each line, and ends it unless `voice.held`.
{
  const voice = { heard: [], held: false, wokeInTap: false, line: null };
  voice.finish = () => {
    const { line } = voice;
    voice.line = null;
    line?.onend?.();
  };
  const synthesis = {
    getVoices: () => [],
    get speaking() {
      return voice.line !== null;
    },
    speak(line) {
      if (!line.text) {
        voice.wokeInTap = window.event?.type === "click";
        return;
      }
      voice.heard.push(line.text);
      voice.line = line;
      if (!voice.held) queueMicrotask(voice.finish);
    },
    cancel() {
      voice.line = null;
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.voice = voice;
}
