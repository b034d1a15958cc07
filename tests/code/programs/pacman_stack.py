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
    """It lists the whole tree level by level, and then works upward with no recursion."""

    def getAction(self, gameState):
        count = gameState.getNumAgents()
        nodes = [{"state": gameState, "ply": 0, "children": {}}]
        for node in nodes:
            if node["ply"] < count * self.depth:
                for action in node["state"].getLegalActions(agentIndex=node["ply"] % count):
                    after = node["state"].generateSuccessor(agentIndex=node["ply"] % count, action=action)
                    node["children"][action] = {"state": after, "ply": node["ply"] + 1, "children": {}}
                    nodes.append(node["children"][action])
        for node in reversed(nodes):
            values = [child["value"] for child in node["children"].values()]
            pick = min if node["ply"] % count else max
            node["value"] = pick(values) if values else self.evaluationFunction(node["state"])
        return sorted(nodes[0]["children"], key=lambda action: nodes[0]["children"][action]["value"])[-1]


class AlphaBetaAgent(MultiAgentSearchAgent):
    def getAction(self, gameState):
        """Your code goes here."""
