// A browser lists voices in no useful order, and says nothing of their quality but their names.

/** Apple's joke and robot voices, and eSpeak's variants, such as "English (America)+Demonic". */
const ODD =
  /\+|eloquence|\b(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;
const FINE = /premium|enhanced|natural|neural/i;
/** Apple's usual voices, whose names are not translated as the odd ones' are. */
const USUAL = /\b(Samantha|Alex|Daniel|Karen|Moira|Tessa)\b/;

/** The weightiest first. American comes before British because the written pronunciations are American. */
const MERITS: ((voice: SpeechSynthesisVoice) => boolean)[] = [
  ({ name, voiceURI }) => !ODD.test(`${name} ${voiceURI}`),
  ({ name, voiceURI }) => FINE.test(`${name} ${voiceURI}`),
  (voice) => voice.default,
  ({ name }) => USUAL.test(name),
  ({ lang }) => /^eng?[-_]US/i.test(lang),
  ({ lang }) => /^eng?[-_]GB/i.test(lang),
];

/** Only a voice on the device will do: any other sends the text to a server. Tags such as "eng_USA" are Android's. */
export function bestVoice(voices: SpeechSynthesisVoice[]): SpeechSynthesisVoice | undefined {
  const usable = voices.filter(({ localService, lang }) => localService && /^eng?([-_]|$)/i.test(lang));
  return MERITS.reduce((best, merit) => (best.some(merit) ? best.filter(merit) : best), usable).at(0);
}
