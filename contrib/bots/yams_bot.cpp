// A Yam's player to improve. Compile it with: g++ -o yams_bot yams_bot.cpp
// Then run: cornet_bot.py ... -- ./yams_bot
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// IMPROVE THIS. Returns one of the boxes, or "reroll" and the positions of dice, from 1 to 5.
// For now it throws again one die that differs from the first, then takes the first box.
string choose(vector<int> dice, int rerolls, vector<string> boxes)
{
    for (int i = 1; i < 5; i++)
        if (rerolls > 0 && dice[i] != dice[0])
            return "reroll " + to_string(i + 1);
    return boxes[0];
}

int main()
{
    // Each line is: yams D1 D2 D3 D4 D5 REROLLS N, then the N boxes that may be scored.
    string game;
    while (cin >> game) {
        vector<int> dice(5);
        for (int i = 0; i < 5; i++)
            cin >> dice[i];
        int rerolls, count;
        cin >> rerolls >> count;
        vector<string> boxes(count);
        for (int i = 0; i < count; i++)
            cin >> boxes[i];
        cout << choose(dice, rerolls, boxes) << endl;
    }
}
