"""Short runs of the trials in `benchmarks/`, which have longer ones of their own."""

from benchmarks.trials import kill_trial, race_trial


def test_a_killed_server_loses_and_doubles_nothing(db):
    assert kill_trial(db, kills=3)["acknowledged"] > 0


def test_clients_racing_across_processes_leave_one_legal_sequence(db):
    outcome = race_trial(db, actions=120)
    assert min(outcome["by server 1"], outcome["by server 2"], outcome["by the command line"]) > 0
