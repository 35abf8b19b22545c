"""Forks, resets, faults and exits on a real driver. The kernel in lifetime.c counts up from 7."""

import subprocess

import pytest


@pytest.fixture
def play(gpu, build_dir):
    def play(scene):
        words = [build_dir / "tests/gpu/lifetime", build_dir / "lib/libkiln.so", scene]
        result = subprocess.run(words, capture_output=True, text=True, timeout=120)
        assert (result.returncode, result.stderr) == (0, ""), result.stdout
        return result.stdout.splitlines()

    return play


def test_exit_with_live_handles_is_quiet(play):
    assert play("print_count") == ["8"]


def test_handles_can_be_released_after_the_driver_has_gone(play):
    assert play("release_at_exit") == ["8", "released"]


def test_the_library_can_be_closed_and_opened_again(play):
    assert play("close_and_reopen") == ["8", "released", "8"]


def test_a_child_forked_after_a_compile_can_launch(play):
    assert play("fork_after_compile") == ["8", "child 0", "8"]


def test_a_child_forked_after_a_launch_is_told_so(play):
    before, launch, allocation, *after = play("fork_after_launch")
    assert [before, *after] == ["8", "released", "child 0", "9"]
    for failure in (launch, allocation):
        assert failure.startswith("KILN_ERROR_FORKED")
        assert "fork" in failure


def test_a_module_loads_itself_again_after_a_reset(play):
    assert play("reset") == ["8", "9", "8", "released"]


def test_releasing_what_a_reset_ended_spares_what_came_after(play):
    assert play("release_late_after_reset") == ["8", "8", "9", "released"]


def test_a_fault_names_the_call_that_saw_it(play):
    before, first, launch, allocation, after = play("fault")
    assert [before, after] == ["8", "released"]
    assert "kiln_stream_synchronize" in first
    for failure in (first, launch, allocation):
        assert failure.startswith("KILN_ERROR_FAULT")
        assert "restart" in failure
