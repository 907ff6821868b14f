// A Mastermind player to improve. Compile it with: g++ -o mastermind_bot mastermind_bot.cpp
// Then run: cornet_bot.py ... -- ./mastermind_bot
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// IMPROVE THIS. Returns the next guess; guesses[i] was answered exact[i] and misplaced[i].
// For now it guesses at random, without the digits of any guess that got no mark.
vector<int> choose(int pegs, int colors, vector<vector<int>> guesses, vector<int> exact,
                   vector<int> misplaced)
{
    vector<bool> absent(colors + 1, false);
    for (size_t i = 0; i < guesses.size(); i++)
        if (exact[i] + misplaced[i] == 0)
            for (int digit : guesses[i])
                absent[digit] = true;

    vector<int> guess(pegs);
    for (int i = 0; i < pegs; i++) {
        do {
            guess[i] = 1 + rand() % colors;
        } while (absent[guess[i]]);
    }
    return guess;
}

int main()
{
    // Each line is: mastermind PEGS COLORS N, then N times the digits, exact and misplaced.
    string game;
    int pegs, colors, count;
    while (cin >> game >> pegs >> colors >> count) {
        vector<vector<int>> guesses(count, vector<int>(pegs));
        vector<int> exact(count), misplaced(count);
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < pegs; j++)
                cin >> guesses[i][j];
            cin >> exact[i] >> misplaced[i];
        }
        for (int digit : choose(pegs, colors, guesses, exact, misplaced))
            cout << digit << " ";
        cout << endl;
    }
}
