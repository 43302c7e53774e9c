import subprocess
import sys
import threading
import wave

import miniaudio
import numpy as np
import pytest

from cosmos_gui.sound import mixer, speaker, synthesis


@pytest.mark.parametrize("name", synthesis.NAMES)
def test_each_sound_is_short_and_quiet_and_has_no_click_at_its_ends(name, tmp_path):
    (path := tmp_path / f"{name}.wav").write_bytes(synthesis.wav(name))
    with wave.open(str(path)) as file:
        rate, heard = file.getframerate(), np.frombuffer(file.readframes(10**6), np.int16) / 32768
    longest = {"finale": 2.5, "fits": 0.3, "refused": 0.3}.get(name, 1.2)
    assert 0.15 < len(heard) / rate < longest
    assert 0.1 < np.abs(heard).max() < 0.45
    assert max(abs(heard[0]), abs(heard[-1]), abs(heard.mean())) < 0.003


def test_sounds_that_overlap_are_added_and_then_there_is_silence():
    mix = mixer.Mixer()
    next(stream := mix.stream())
    fits, finale = (synthesis.samples(name).astype(float) for name in ("fits", "finale"))
    mix.add("finale", 1)
    stream.send(100)
    mix.add("fits", 0.5)
    heard = np.frombuffer(stream.send(len(fits)), np.int16)
    assert np.abs(heard - finale[100 : 100 + len(fits)] - fits / 4).max() <= 1
    stream.send(len(finale))
    assert stream.send(50) == bytes(100)


def test_a_device_is_given_the_sound(monkeypatch):
    heard, stream = threading.Event(), mixer.Mixer.stream

    def overheard(self):
        inner = stream(self)
        frames = yield next(inner)
        while True:
            if any(data := inner.send(frames)):
                heard.set()
            frames = yield data

    monkeypatch.setattr(mixer.Mixer, "stream", overheard)
    monkeypatch.setattr(speaker, "_LINGER", 0.5)
    monkeypatch.setattr(
        speaker, "_device", lambda: miniaudio.PlaybackDevice(nchannels=1, backends=[miniaudio.Backend.NULL])
    )
    speaker.Speaker().play("dice", 1)
    assert heard.wait(20)


def test_opening_the_device_prints_nothing_even_where_there_is_none():
    trial = (
        "import contextlib, miniaudio; from cosmos_gui.sound import speaker\n"
        "with contextlib.suppress(miniaudio.MiniaudioError): speaker._device().close()"
    )
    done = subprocess.run([sys.executable, "-c", trial], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
