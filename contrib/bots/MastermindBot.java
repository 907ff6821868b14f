// A Mastermind player to improve. Run it with: cornet_bot.py ... -- java MastermindBot.java
import java.util.Scanner;

public class MastermindBot {
    // IMPROVE THIS. Returns the next guess; guesses[i] was answered exact[i] and misplaced[i].
    // For now it guesses at random, without the digits of any guess that got no mark.
    static int[] choose(int pegs, int colors, int[][] guesses, int[] exact, int[] misplaced) {
        boolean[] absent = new boolean[colors + 1];
        for (int i = 0; i < guesses.length; i++)
            if (exact[i] + misplaced[i] == 0)
                for (int digit : guesses[i])
                    absent[digit] = true;

        int[] guess = new int[pegs];
        for (int i = 0; i < pegs; i++) {
            do {
                guess[i] = 1 + (int) (Math.random() * colors);
            } while (absent[guess[i]]);
        }
        return guess;
    }

    public static void main(String[] args) {
        // Each line is: mastermind PEGS COLORS N, then N times the digits, exact and misplaced.
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            in.next();
            int pegs = in.nextInt(), colors = in.nextInt(), count = in.nextInt();
            int[][] guesses = new int[count][pegs];
            int[] exact = new int[count], misplaced = new int[count];
            for (int i = 0; i < count; i++) {
                for (int j = 0; j < pegs; j++)
                    guesses[i][j] = in.nextInt();
                exact[i] = in.nextInt();
                misplaced[i] = in.nextInt();
            }
            for (int digit : choose(pegs, colors, guesses, exact, misplaced))
                System.out.print(digit + " ");
            System.out.println();
        }
    }
}
