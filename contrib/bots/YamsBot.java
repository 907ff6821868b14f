// A Yam's player to improve. Run it with: cornet_bot.py ... -- java YamsBot.java
import java.util.Scanner;

public class YamsBot {
    // IMPROVE THIS. Returns one of the boxes, or "reroll" and the positions of dice, from 1 to 5.
    // For now it throws again one die that differs from the first, then takes the first box.
    static String choose(int[] dice, int rerolls, String[] boxes) {
        for (int i = 1; i < 5; i++)
            if (rerolls > 0 && dice[i] != dice[0])
                return "reroll " + (i + 1);
        return boxes[0];
    }

    public static void main(String[] args) {
        // Each line is: yams D1 D2 D3 D4 D5 REROLLS N, then the N boxes that may be scored.
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            in.next();
            int[] dice = new int[5];
            for (int i = 0; i < 5; i++)
                dice[i] = in.nextInt();
            int rerolls = in.nextInt();
            String[] boxes = new String[in.nextInt()];
            for (int i = 0; i < boxes.length; i++)
                boxes[i] = in.next();
            System.out.println(choose(dice, rerolls, boxes));
        }
    }
}
