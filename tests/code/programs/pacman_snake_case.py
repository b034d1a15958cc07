from fractions import Fraction

from game import Agent, Directions


class MultiAgentSearchAgent(Agent):
    def __init__(self, depth="2"):
        self.depth = int(depth)
        self.evaluation_function = None


class AlphaBetaAgent(MultiAgentSearchAgent):
    def get_action(self, game_state):
        def search(state, ply, bounds):
            rounds, agent = divmod(ply, state.get_num_agents())
            if state.is_win() or state.is_lose() or rounds >= self.depth:
                return self.evaluation_function(state), Directions.STOP
            low, high = bounds
            results = []
            for action in state.get_available_actions(agent):
                if low > high:
                    break
                results.append((search(state.generate_next_state(agent, action), ply + 1, (low, high))[0], action))
                low, high = (low, min(high, results[-1][0])) if agent else (max(low, results[-1][0]), high)
            return (min if agent else max)(results, key=lambda pair: pair[0])

        return search(game_state, 0, (-9999, 9999))[1]


class ExpectimaxAgent(MultiAgentSearchAgent):
    def get_action(self, game_state):
        def successors(state, agent):
            for action in state.get_legal_actions(agent):
                if action != Directions.STOP:
                    yield action, state.get_next_state(agent, action)

        def worth(state, agent, left):
            if agent == state.get_num_agents():
                return worth(state, 0, left - 1)
            below = [] if left == 0 else [worth(s, agent + 1, left) for _, s in successors(state, agent)]
            if not below:
                return Fraction(self.evaluation_function(state))
            return sum(below) / len(below) if agent else max(below)

        return max((worth(state, 1, self.depth), action) for action, state in successors(game_state, 0))[1]
