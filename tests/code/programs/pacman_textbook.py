from math import inf

import util

from game import Agent


def scoreEvaluationFunction(state):
    return state.getScore()


class MultiAgentSearchAgent(Agent):
    def __init__(self, evalFn="scoreEvaluationFunction", depth="2"):
        self.index = 0
        self.evaluationFunction = util.lookup(evalFn, globals())
        self.depth = int(depth)


class MinimaxAgent(MultiAgentSearchAgent):
    def getAction(self, state):
        best, choice = -inf, None
        for action in state.getLegalActions(0):
            score = self.value(state.generateSuccessor(0, action), 1, self.depth)
            if score > best:
                best, choice = score, action
        return choice

    def value(self, state, agent, rounds):
        if state.isWin() or state.isLose() or rounds == 0:
            return self.evaluationFunction(state)
        following = (agent + 1) % state.getNumAgents()
        left = rounds - 1 if following == 0 else rounds
        v = -inf if agent == 0 else inf
        for action in state.getLegalActions(agent):
            got = self.value(state.generateSuccessor(agent, action), following, left)
            v = max(v, got) if agent == 0 else min(v, got)
        return v


class AlphaBetaAgent(MultiAgentSearchAgent):
    def getAction(self, state):
        alpha, top, pick = -inf, -inf, None
        for action in state.getLegalActions(0):
            worth = self.dispatch(state.generateSuccessor(0, action), 1, 0, alpha, inf)
            if worth > top:
                top, pick = worth, action
            alpha = max(alpha, top)
        return pick

    def dispatch(self, state, agent, done, alpha, beta):
        if agent == state.getNumAgents():
            agent, done = 0, done + 1
        if done == self.depth or not state.getLegalActions(agent):
            return self.evaluationFunction(state)
        if agent == 0:
            return self.max_value(state, done, alpha, beta)
        return self.min_value(state, agent, done, alpha, beta)

    def max_value(self, state, done, alpha, beta):
        high = -inf
        for action in state.getLegalActions(0):
            high = max(high, self.dispatch(state.generateSuccessor(0, action), 1, done, alpha, beta))
            if high > beta:
                return high
            alpha = max(alpha, high)
        return high

    def min_value(self, state, agent, done, alpha, beta):
        low = inf
        for action in state.getLegalActions(agent):
            low = min(low, self.dispatch(state.generateSuccessor(agent, action), agent + 1, done, alpha, beta))
            if low < alpha:
                return low
            beta = min(beta, low)
        return low


class ExpectimaxAgent(MultiAgentSearchAgent):
    def getAction(self, state):
        return max(state.getLegalActions(0), key=lambda a: self.expected(state.generateSuccessor(0, a), 1))

    def expected(self, state, ply):
        agent = ply % state.getNumAgents()
        actions = state.getLegalActions(agent)
        if not actions or ply == self.depth * state.getNumAgents():
            return self.evaluationFunction(state)
        values = [self.expected(state.generateSuccessor(agent, a), ply + 1) for a in actions]
        return max(values) if agent == 0 else sum(values) / len(values)
