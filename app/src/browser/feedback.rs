//! Sound and vibration. The tones are made here, so there is no file to fetch.

use std::cell::OnceCell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::navigator_has;

/// In seconds: from the start of one tone to the next, and until each has died away.
const TONE_STEP: f64 = 0.09;
const TONE_LENGTH: f64 = 0.35;
const VOLUME: f32 = 0.12;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Plays these pitches, in hertz, one after another. A browser that refuses stays silent.
pub fn chime(pitches: &[f32]) {
    let audio = AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone());
    let Some(audio) = audio else { return };
    // A phone suspends it while the page is out of view.
    let _ = audio.resume();
    for (index, &pitch) in pitches.iter().enumerate() {
        let _ = tone(&audio, pitch, audio.current_time() + index as f64 * TONE_STEP);
    }
}

fn tone(audio: &AudioContext, pitch: f32, start: f64) -> Result<(), JsValue> {
    let (wave, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    wave.frequency().set_value(pitch);
    volume.gain().set_value_at_time(VOLUME, start)?;
    volume.gain().exponential_ramp_to_value_at_time(0.001, start + TONE_LENGTH)?;
    wave.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    wave.start_with_when(start)?;
    wave.stop_with_when(start + TONE_LENGTH)
}

/// Safari and Firefox cannot.
pub fn can_vibrate() -> bool {
    navigator_has("vibrate")
}

pub fn vibrate(milliseconds: u32) {
    if can_vibrate() {
        window().navigator().vibrate_with_duration(milliseconds);
    }
}
