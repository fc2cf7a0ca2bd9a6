"""Trains an agent by REINFORCE on fresh mazes, and tests it on mazes that it cannot have seen.

The agent knows only the four walls round it and its last action, so its policy is a table of 64 rows.
It needs `pip install '.[gym]'`.
"""

import gymnasium
import numpy as np

COUNT, STEPS = 256, 60
rng, logits = np.random.default_rng(0), np.zeros((64, 4))


def mazes(split):
    options = {"rows": 5, "radius": 1, "max_steps": STEPS, "split": split, "autoreset_mode": "Disabled"}
    envs = gymnasium.make_vec("hedgerow.gym:Hedgerow/Maze-v0", num_envs=COUNT, **options)
    envs.reset(seed=0)
    return envs


def play(envs):
    """One episode in each maze: whether it was solved, and the gradient of its log-probability."""
    (views, _), actions, over = envs.reset(), np.zeros(COUNT, int), np.zeros(COUNT, bool)
    policy = np.exp(logits) / np.exp(logits).sum(axis=1, keepdims=True)
    solved, gradients = np.zeros(COUNT), np.zeros((COUNT, 64, 4))
    while not over.all():
        states = (views[:, [0, 2, 1, 1], [1, 1, 0, 2]] == 1) @ [4, 8, 16, 32] + actions
        actions = (np.log(policy[states]) + rng.gumbel(size=(COUNT, 4))).argmax(axis=1)
        gradients[np.arange(COUNT), states] += (np.eye(4)[actions] - policy[states]) * ~over[:, None]
        views, rewards, terminated, truncated, _ = envs.step(actions)
        solved, over = solved + rewards, terminated | truncated
    return solved, gradients


train, test = mazes("train"), mazes("test")
for update in range(61):
    if update % 10 == 0:
        print(f"after {update:2} updates, it solves {play(test)[0].mean():4.0%} of the test mazes")
    solved, gradients = play(train)
    logits += 10 * np.tensordot(solved - solved.mean(), gradients, 1) / COUNT
